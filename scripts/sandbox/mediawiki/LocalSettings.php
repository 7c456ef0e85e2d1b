<?php
// A stock wiki that responds as uk.wikipedia.org. Everything that it writes stays under MISTOK_WIKI_DIR.

$wikiDir = getenv( 'MISTOK_WIKI_DIR' );
// Each seed uses a separate database, so a pending request of one test cannot affect the next.
$wgSQLiteDataDir = file_get_contents( "$wikiDir/current" );
$wgDBtype = 'sqlite';
$wgDBname = 'ukwiki';

$wgSitename = 'Вікіпедія';
$wgLanguageCode = 'uk';
$wgServer = 'https://uk.wikipedia.org';
$wgScriptPath = '/w';
$wgArticlePath = '/wiki/$1';
$wgSecretKey = hash( 'sha256', $wikiDir );
$wgLogos = [];
$wgFavicon = 'data:,';
$wgPingback = false;
$wgEnableEmail = false;
$wgJobRunRate = 0;
$wgRateLimits = [];
$wgShowExceptionDetails = true;
$wgDBerrorLog = false;
$wgDebugLogGroups = [];

// Page and revision ids repeat across databases, so caches keyed by them are disabled.
$wgMainCacheType = $wgMessageCacheType = $wgParserCacheType = CACHE_NONE;
$wgSessionCacheType = $wgMainStash = CACHE_ACCEL;
$wgCachePages = false;
$wgAjaxEditStash = false;
$wgCacheDirectory = getenv( 'MISTOK_WIKI_CACHE' );
$wgLocalisationCacheConf['store'] = 'array';
$wgTmpDirectory = $wgUploadDirectory = $wikiDir;

wfLoadSkins( [ 'Vector', 'MonoBook', 'Timeless', 'MinervaNeue' ] );
$wgDefaultSkin = 'vector-2022';

wfLoadExtensions( [
	'Cite', 'CodeMirror', 'Gadgets', 'PageImages', 'ParserFunctions', 'Poem', 'Scribunto', 'TemplateData',
	'TextExtracts', 'VisualEditor', 'WikiEditor',
] );
$wgScribuntoDefaultEngine = 'luasandbox';
// `?cm5=1` selects CodeMirror 5 for one page view.
$wgCodeMirrorV6 = !isset( $_GET['cm5'] );
$wgAllowUserJs = true;
$wgVisualEditorEnableWikitext = true;
// On Wikipedia, this is how VisualEditor works on phones.
$wgVisualEditorEnableVisualSectionEditing = true;
$wgVisualEditorShowBetaWelcome = false;
$wgDefaultUserOptions['visualeditor-enable'] = 1;
$wgDefaultUserOptions['visualeditor-hidebetawelcome'] = 1;
$wgDefaultUserOptions['visualeditor-hideusered'] = 1;
$wgDefaultUserOptions['useeditwarning'] = 0;

require __DIR__ . '/hooks.php';
