<?php
// Emulates page output of Wikimedia's extensions that stock MediaWiki lacks.

use MediaWiki\MediaWikiServices;
use MediaWiki\Minerva\SkinOptions;

// An item and its language links are keyed by title, so they persist across edits.
$wgHooks['ContentAlterParserOutput'][] = static function ( $content, $title, $output ) {
	static $pages;
	$file = $GLOBALS['wgSQLiteDataDir'] . '/pages.json';
	$pages ??= is_file( $file ) ? json_decode( file_get_contents( $file ), true ) : [];
	$page = $pages[$title->getPrefixedText()] ?? null;
	if ( !$page ) {
		return;
	}
	foreach ( $page['properties'] as $name => $value ) {
		$output->setPageProperty( $name, $value );
	}
	foreach ( $page['languageLinks'] as $link ) {
		$output->addLanguageLink( $link );
	}
	// A dataset's link table may contain links that are not in the wikitext.
	if ( $content->serialize() === rtrim( $page['text'] ) ) {
		foreach ( array_filter( array_map( 'Title::newFromText', $page['links'] ) ) as $link ) {
			$output->addLink( $link );
		}
		foreach ( $page['categories'] as $category ) {
			$output->addCategory( strtr( $category, ' ', '_' ), '' );
		}
	}
};

// `?useparsoid=1` selects a Parsoid read view, as the ParserMigration extension does on Wikipedia.
$wgHooks['ArticleParserOptions'][] = static function ( $article, $parserOptions ) {
	if ( $article->getContext()->getRequest()->getBool( 'useparsoid' ) ) {
		$parserOptions->setUseParsoid();
	}
};

// The Minerva options that MobileFrontend sets for a signed-out reader: no Tools menu, and the short main menu.
$wgHooks['BeforeInitialize'][] = static function ( $title, $unused, $output, $user ) {
	if ( !$user->isRegistered() ) {
		MediaWikiServices::getInstance()->getService( 'Minerva.SkinOptions' )->setMultiple( [
			SkinOptions::TOOLBAR_SUBMENU => false,
			SkinOptions::MAIN_MENU_EXPANDED => false,
			SkinOptions::PERSONAL_MENU => false,
		] );
	}
};
