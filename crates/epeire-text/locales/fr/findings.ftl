## URLs that are not meant for search

by-design-summary = { $count ->
    [one] 1 URL relève du fonctionnement normal du site, et n’est pas signalée
   *[other] { $count } URL relèvent du fonctionnement normal du site, et ne sont pas signalées
    } : { $kinds }.
by-design-part = { $kind } ({ $count })
by-design-kind-edit = modification
by-design-kind-history = historique
by-design-kind-login = connexion et compte
by-design-kind-cart = panier et commande
by-design-kind-search = recherche interne
by-design-kind-reply = réponse à un commentaire
by-design-kind-feed = flux et API
by-design-kind-tool = pages et vues spéciales
by-design-kind-attachment = pages de fichier joint
by-design-kind-pagination = pagination
ui-by-design = URL non signalées, car normales
ui-by-design-link = Voir ces URL
ui-by-design-intro = Ces URL n’ont pas vocation à se positionner, et aucun sitemap, aucune canonique ni aucun hreflang ne les désigne. Un noindex ou un nofollow n’y est pas un défaut. Une erreur serveur reste signalée.
ui-by-design-columns = URL | Type
help-audit-by-design = Lister les URL non signalées, car normales, comme les pages de modification, de connexion et de panier

## Causes

audit-cause = Cause : { $cause }
audit-more-causes = … et { $count ->
    [one] 1 autre cause
   *[other] { $count } autres causes
    }.
ui-cause-count = { $n } { $count ->
    [one] cause
   *[other] causes
    }
ui-more-causes = … et { $n } { $count ->
    [one] autre cause
   *[other] autres causes
    }
ui-all-causes = Toutes les causes de ce contrôle
ui-no-priority = Rien n’est prioritaire : ce qui reste ne compte que sur un site bien plus grand.
lack-reported-as-duplicates = { $count ->
    [one] 1 page ayant des doublons et aucune canonique est signalée
   *[other] { $count } pages ayant des doublons et aucune canonique sont signalées
    } une seule fois, dans les contrôles des doublons.

## Accepted findings

help-audit-accept = Accepter des constats de ce contrôle : ils sortent des priorités et de --fail-on, aussi lors des explorations suivantes
help-audit-reopen = Annuler --accept, avec le même --url ou --cause
help-audit-url = Avec --accept ou --reopen : seulement le constat sur cette URL
help-audit-cause = Avec --accept ou --reopen : seulement les constats de cette cause, telle que --check l’affiche
help-audit-note = Avec --accept : la raison, que le rapport affiche
help-audit-accepted = Lister les constats acceptés, avec leurs notes
accept-done = { $count ->
    [one] 1 constat est accepté
   *[other] { $count } constats sont acceptés
    }. La note est conservée dans epeire.toml.
accept-reopened = L’acceptation est retirée. Ses constats comptent de nouveau.
accept-needs-note = Indiquez la raison dans une note de 1 à { $limit } caractères.
accept-no-finding = Aucun constat de { $check } ne correspond. Ses URL et ses causes : `epeire audit --check { $check }`.
    .ui = Ce constat ne figure plus dans l’audit. Rechargez la page.
accept-not-accepted = Aucune acceptation de { $check } n’a cette URL ou cette cause. `epeire audit` les liste à la fin.
    .ui = Ce constat n’est plus accepté. Rechargez la page.
accepted-total = { $count ->
    [one] 1 constat accepté n’est pas compté
   *[other] { $count } constats acceptés ne sont pas comptés
    }.
accepted-heading = Acceptés, donc hors des priorités et de --fail-on :
accepted-line = { $id }{ $place ->
    [null] { "" }
   *[other] { " " }{ $place }
    } ({ $count ->
    [0] aucun constat dans cette exploration
    [one] 1 constat
   *[other] { $count } constats
    }) : { $note }
accepted-note = Accepté : { $note }
accepted-intro = Ces constats ont été examinés et acceptés. Ils ne comptent ni dans les priorités ni dans les totaux.
report-accepted = Constats acceptés
ui-accept = { $count ->
    [one] Accepter ce constat
   *[other] Accepter ces { $n } constats
    }
ui-accept-note = Pourquoi est-ce acceptable ?
ui-accept-button = Accepter
ui-reopen = Rouvrir
ui-accepted-count = { $count ->
    [0] Aucun constat dans cette exploration
    [one] 1 constat
   *[other] { $n } constats
    }

## Advice in the terms of a CMS. `cms.toml` names the source of each.

cms-recognised = Le site utilise { $cms }.
cms-source = Source
cms-advice-wordpress-visibility = Dans WordPress, ouvrez Réglages > Lecture, et décochez « Demander aux moteurs de recherche de ne pas indexer ce site » si la case est cochée.
cms-advice-wordpress-address = Dans WordPress, vérifiez l’adresse web du site dans Réglages > Général : les canoniques sont construites à partir de cette adresse.
cms-advice-joomla-index-php = Dans Joomla, activez la réécriture d’URL dans la configuration globale. Activez ensuite la gestion stricte d’index.php dans le plugin Système - SEF des versions récentes, qui redirige les URL contenant index.php.
cms-advice-joomla-robots = Le robots.txt des anciennes versions de Joomla bloquait /images/, /media/ et /templates/. Le fichier standard actuel ne les bloque plus : retirez ces lignes du robots.txt, à la racine du site.
cms-advice-drupal-aliases = Dans Drupal, installez le module Redirect et cochez « Enforce clean and canonical URLs », qui redirige /node/… vers l’alias de la page.
cms-advice-prestashop-canonical = Dans PrestaShop, sous Paramètres de la boutique > Trafic et SEO, réglez la redirection vers l’URL canonique sur 301.
cms-advice-prestashop-robots = PrestaShop peut régénérer son robots.txt standard, sous Paramètres de la boutique > Trafic et SEO. Sauvegardez d’abord vos propres règles, car le fichier est remplacé.
cms-advice-shopify-hidden = Dans Shopify, le champ méta seo.hidden d’un produit, d’une page ou d’un article masque cette page aux moteurs de recherche. Supprimez ce champ s’il est renseigné.
cms-advice-shopify-listing = Dans Shopify, le titre et la meta description se modifient dans l’aperçu pour les moteurs de recherche de chaque produit, collection, page et article.
cms-advice-shopify-robots = Dans Shopify, le robots.txt vient du modèle robots.txt.liquid du thème, sous Boutique en ligne > Thèmes > Modifier le code. Sans ce modèle, les règles par défaut s’appliquent, et conviennent à la plupart des boutiques.
cms-advice-mediawiki-noindex = Dans MediaWiki, cherchez __NOINDEX__ dans la page et dans ses modèles, puis $wgDefaultRobotPolicy, $wgNamespaceRobotPolicies et $wgArticleRobotPolicies dans LocalSettings.php.
cms-advice-mediawiki-canonical = Dans MediaWiki, activez $wgEnableCanonicalServerLink dans LocalSettings.php, ce qui place une canonique sur chaque page.
cms-advice-mediawiki-sitemap = Dans MediaWiki, le script de maintenance generateSitemap.php écrit le sitemap. Lancez ce script régulièrement.
