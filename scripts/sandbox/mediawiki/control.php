<?php
// The commands of mediawiki.ts. They run in the web server, where MediaWiki's code is already compiled.

use MediaWiki\MediaWikiServices;

require 'includes/WebStart.php';

function getOrCreateUser( string $name ): User {
	$user = User::newFromName( $name );
	if ( !$user->isRegistered() ) {
		$user->addToDatabase();
	}
	return $user;
}

function getWikiPage( string $title ): WikiPage {
	return MediaWikiServices::getInstance()->getWikiPageFactory()->newFromTitle( Title::newFromTextThrow( $title ) );
}

function assertStatusOk( StatusValue $status ): void {
	if ( !$status->isOK() ) {
		throw new RuntimeException( (string)$status );
	}
}

function commitChanges(): void {
	$databases = MediaWikiServices::getInstance()->getDBLoadBalancerFactory();
	$databases->commitPrimaryChanges();
	DeferredUpdates::doUpdates();
	$databases->commitPrimaryChanges();
}

function savePage( string $title, string $text, string $user ): void {
	$page = getWikiPage( $title );
	$content = ContentHandler::makeContent( $text, $page->getTitle() );
	assertStatusOk( $page->doUserEditContent( $content, getOrCreateUser( $user ), '', EDIT_SUPPRESS_RC ) );
	commitChanges();
}

function protectTitle( string $title, string $level ): void {
	$page = getWikiPage( $title );
	$action = $page->exists() ? 'edit' : 'create';
	$cascade = false;
	assertStatusOk( $page->doUpdateRestrictions( [ $action => $level ], [ $action => 'infinity' ], $cascade, '', getOrCreateUser( 'Admin' ) ) );
}

$commands = [
	'prepare' => static function ( array $input ) {
		$languages = MediaWikiServices::getInstance()->getLanguageNameUtils()->getLanguageNames();
		$hosts = [ 'd' => 'www.wikidata.org', 'wikidata' => 'www.wikidata.org' ];
		foreach ( array_diff( array_keys( $languages ), [ 'uk' ] ) as $code ) {
			$hosts[$code] = "$code.wikipedia.org";
		}
		$database = MediaWikiServices::getInstance()->getConnectionProvider()->getPrimaryDatabase();
		$database->delete( 'interwiki', '*' );
		foreach ( $hosts as $prefix => $host ) {
			$database->insert( 'interwiki', [
				'iw_prefix' => $prefix, 'iw_url' => "https://$host/wiki/$1", 'iw_local' => 1, 'iw_api' => '', 'iw_wikiid' => '',
			] );
		}
	},
	'seed' => static function ( array $seedData ) {
		$services = MediaWikiServices::getInstance();
		foreach ( $seedData['deletions'] as $deletion ) {
			savePage( $deletion['title'], '.', 'Admin' );
			assertStatusOk( $services->getDeletePageFactory()
				->newDeletePage( getWikiPage( $deletion['title'] ), getOrCreateUser( $deletion['user'] ) )
				->deleteUnsafe( $deletion['comment'] ) );
		}
		foreach ( $seedData['pages'] as $page ) {
			savePage( $page['title'], $page['text'], 'Admin' );
		}
		foreach ( $seedData['protections'] as $protection ) {
			protectTitle( $protection['title'], $protection['level'] );
		}
		foreach ( $seedData['users'] as $user ) {
			if ( in_array( 'sysop', $user['groups'] ?? [] ) ) {
				$services->getUserGroupManager()->addUserToGroup( getOrCreateUser( $user['name'] ), 'sysop' );
			}
			if ( $user['blocked'] ?? false ) {
				assertStatusOk( $services->getBlockUserFactory()
					->newBlockUser( getOrCreateUser( $user['name'] ), getOrCreateUser( 'Admin' ), 'infinity' )
					->placeBlockUnsafe() );
			}
		}
	},
	'save' => static fn ( array $edit ) => savePage( $edit['title'], $edit['text'], $edit['user'] ),
	'text' => static fn ( array $page ) => getWikiPage( $page['title'] )->getContent()?->serialize(),
	'createBotPassword' => static function ( array $input ) {
		$services = MediaWikiServices::getInstance();
		$user = getOrCreateUser( $input['user'] );
		$services->getUserGroupManager()->addUserToMultipleGroups( $user, $input['groups'] );
		$password = BotPassword::generatePassword( $services->getMainConfig() );
		assertStatusOk( BotPassword::newUnsaved( [ 'user' => $user, 'appId' => $input['botName'], 'grants' => [ 'basic', ...$input['grants'] ] ] )
			->save( 'insert', $services->getPasswordFactory()->newFromPlaintext( $password ) ) );
		return $password;
	},
	'signIn' => static function ( array $input ) {
		$user = getOrCreateUser( $input['user'] );
		$options = MediaWikiServices::getInstance()->getUserOptionsManager();
		foreach ( $input['options'] as $name => $value ) {
			$options->setOption( $user, $name, $value );
		}
		$user->saveSettings();
		$user->setCookies( null, null, true );
	},
];

try {
	$result = [ 'value' => $commands[$_GET['command']]( json_decode( file_get_contents( 'php://input' ), true ) ) ];
	commitChanges();
	// The caller copies the database next, so flush the write-ahead log to the main file.
	( new PDO( "sqlite:$wgSQLiteDataDir/ukwiki.sqlite" ) )->exec( 'PRAGMA wal_checkpoint(TRUNCATE)' );
} catch ( Throwable $error ) {
	$result = [ 'error' => (string)$error ];
}
echo json_encode( $result );
