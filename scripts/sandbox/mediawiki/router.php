<?php
// Routes `php -S` as Wikipedia's web server would. `/control` is the endpoint for test commands.

$path = parse_url( $_SERVER['REQUEST_URI'], PHP_URL_PATH ) ?: $_SERVER['REQUEST_URI'];
$root = $_SERVER['DOCUMENT_ROOT'];

if ( $path === '/control' ) {
	chdir( $root );
	require __DIR__ . '/control.php';
	return;
}

if ( preg_match( '~^/w(/(?:resources|skins|extensions)/.+\.(svg|png|gif|css|js))$~', $path, $asset ) ) {
	$types = [ 'svg' => 'image/svg+xml', 'css' => 'text/css', 'js' => 'text/javascript' ];
	if ( !str_contains( $asset[1], '..' ) && is_file( $root . $asset[1] ) ) {
		header( 'Content-Type: ' . ( $types[$asset[2]] ?? "image/$asset[2]" ) );
		header( 'Cache-Control: max-age=3600' );
		readfile( $root . $asset[1] );
		return;
	}
}

if ( !preg_match( '~^/w/(index|api|load|rest)\.php|^/wiki/|^/$~', $path, $match ) ) {
	http_response_code( 404 );
	return;
}
$script = ( $match[1] ?? 'index' ) . '.php';

// Building modules takes seconds. Unless the wiki has site scripts, they depend only on the URL and are cached.
$hasSiteScripts = is_file( file_get_contents( getenv( 'MISTOK_WIKI_DIR' ) . '/current' ) . '/site-scripts' );
if ( $script === 'load.php' && !isset( $_GET['user'] ) && !$hasSiteScripts ) {
	$moduleFile = getenv( 'MISTOK_WIKI_CACHE' ) . '/module-' . md5( $_SERVER['REQUEST_URI'] );
	if ( is_file( $moduleFile ) ) {
		header( 'Content-Type: text/' . ( ( $_GET['only'] ?? '' ) === 'styles' ? 'css' : 'javascript' ) . '; charset=utf-8' );
		header( 'Cache-Control: no-cache' );
		readfile( $moduleFile );
		return;
	}
	$moduleBody = '';
	ob_start( static function ( $chunk ) use ( &$moduleBody ) {
		$moduleBody .= $chunk;
		return $chunk;
	} );
	register_shutdown_function( static function () use ( $moduleFile, &$moduleBody ) {
		while ( ob_get_level() && ob_end_flush() );
		if ( $moduleBody !== '' && !isset( $_GET['image'] ) && http_response_code() === 200 ) {
			file_put_contents( $partial = "$moduleFile." . getmypid(), $moduleBody );
			rename( $partial, $moduleFile );
		}
	} );
}

unset( $_SERVER['HTTP_ACCEPT_ENCODING'], $_SERVER['PATH_INFO'] );
$_SERVER['SCRIPT_NAME'] = $_SERVER['PHP_SELF'] = "/w/$script";
$_SERVER['SCRIPT_FILENAME'] = "$root/$script";
chdir( $root );
require "$root/$script";
