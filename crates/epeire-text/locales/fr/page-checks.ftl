# The checks of links, markup, text and images, in the form of checks.ftl.

check-https-missing = Pages servies en http
found-https-missing = Cet hôte sert des pages indexables en http, sans redirection vers https.
impact-https-missing = Les navigateurs signalent ces pages comme non sécurisées, et Google préfère une version https.
remedy-https-missing = Servez le site en https, et redirigez chaque URL http vers sa version https par une 301.

check-mixed-content = Contenu mixte
found-mixed-content = { $kind ->
    [blocked] Une page https charge ce fichier en http, ce que les navigateurs bloquent.
    [form] Une page https contient un formulaire envoyé en http à cette URL. Les navigateurs en avertissent le visiteur.
   *[upgraded] Une page https charge cette image ou ce média en http. Les navigateurs essaient en https, et n’affichent rien en cas d’échec.
    }
impact-mixed-content = Une partie de la page peut manquer, et Google peut ne plus préférer la version https.
remedy-mixed-content = Écrivez l’URL en https, dans le gabarit ou dans le contenu.

check-link-to-http = Lien interne en http
found-link-to-http = Une page https pointe en http vers cette URL de son propre site.
impact-link-to-http = Chaque clic coûte une redirection, ou mène à une version non sécurisée.
remedy-link-to-http = Remplacez http par https dans les liens. Un rechercher-remplacer dans la base de données les corrige souvent tous.

check-link-to-staging = Lien vers localhost ou une préproduction
found-link-to-staging = Une page charge cette URL ou pointe vers elle, sur { $host }, qui { $is_sure ->
    [true] est un hôte local ou de préproduction.
   *[other] est peut-être un hôte de préproduction.
    }
impact-link-to-staging = Les visiteurs tombent sur une erreur ou un brouillon, et les moteurs peuvent découvrir et indexer la préproduction.
remedy-link-to-staging = Remplacez l’hôte par celui du site en production.

check-link-with-tracking = Paramètre de suivi dans un lien interne
found-link-with-tracking = Un lien interne vers cette URL porte le paramètre de suivi { $parameter }.
impact-link-with-tracking = Le lien crée un doublon à explorer, et peut écraser la vraie source de la visite dans la mesure d’audience.
remedy-link-with-tracking = Pointez vers l’URL sans ce paramètre, et mesurez les clics internes par des événements.

check-link-malformed = Lien mal formé
found-link-malformed = La page contient un lien dont l’URL est mal formée : { $href }
impact-link-malformed = Ni les visiteurs ni les robots n’atteignent la page voulue.
remedy-link-malformed = Écrivez l’URL complète, en commençant par https://, ou par mailto: pour une adresse e-mail.

check-broken-fragment = Lien vers un #fragment absent
found-broken-fragment = Un lien mène à { $fragment } dans cette page, dont le HTML n’a aucun élément portant cet id.
impact-broken-fragment = À moins qu’un script ne gère le lien, les visiteurs n’arrivent pas à la section annoncée.
remedy-broken-fragment = Donnez cet id à la section, ou corrigez le lien.

check-pagination-broken = Pagination cassée
found-pagination-broken = { $reason ->
    [null] La page désigne { $target } comme page suivante (rel=next), mais aucune page explorée n’a de lien <a> vers cette URL.
   *[other] La page suivante (rel=next), { $target }, est en erreur : { $reason }
    }
impact-pagination-broken = Google suit les liens <a> et ignore rel=next : il peut ne pas trouver ce que listent les pages suivantes.
remedy-pagination-broken = Ajoutez un lien <a href> vers la page suivante, et retirez rel=next de la dernière page.

check-generic-anchor = Ancres génériques uniquement
found-generic-anchor = Aucun lien interne vers cette page n’a d’ancre plus descriptive que « { $anchor } ».
impact-generic-anchor = Une telle ancre n’apprend rien aux moteurs sur la page.
remedy-generic-anchor = Donnez à au moins un lien une ancre qui décrit la page, par exemple son titre.

check-noindex-only-inlinks = Liens entrants venant seulement de pages noindex
found-noindex-only-inlinks = { $count ->
    [one] La seule page qui pointe vers cette page est en noindex.
   *[other] Les { $count } pages qui pointent vers cette page sont toutes en noindex.
    }
impact-noindex-only-inlinks = Google explore de moins en moins les pages en noindex, et peut cesser de compter leurs liens.
remedy-noindex-only-inlinks = Ajoutez un lien vers cette page depuis une page indexable.

check-viewport-missing = Balise viewport absente
found-viewport-missing = La page n’a pas de balise meta viewport.
impact-viewport-missing = Les téléphones affichent la version pour ordinateur en réduction, et Google ne juge pas la page adaptée aux mobiles.
remedy-viewport-missing = Ajoutez <meta name="viewport" content="width=device-width, initial-scale=1"> dans le head.

check-viewport-fixed-width = Viewport de largeur fixe
found-viewport-fixed-width = Des pages de cet hôte fixent la largeur de leur viewport à { $width } pixels.
impact-viewport-fixed-width = Les téléphones affichent la version pour ordinateur en réduction.
remedy-viewport-fixed-width = Utilisez un thème responsive, avec width=device-width.

check-title-multiple = Plusieurs titres ou descriptions
found-title-multiple = La page a deux { $tag ->
    [title] titres différents
   *[description] meta descriptions différentes
    } : « { $first } » et « { $second } ».
impact-title-multiple = Les résultats de recherche peuvent afficher la mauvaise version.
remedy-title-multiple = Ne gardez qu’une balise. Le thème et une extension SEO en écrivent souvent chacun une.

check-metadata-outside-head = Titre ou description hors du head
found-metadata-outside-head = { $tag ->
    [title] Le titre
   *[description] La meta description
    } de la page se trouve dans le body.
impact-metadata-outside-head = Les moteurs peuvent ignorer une balise placée hors du head.
remedy-metadata-outside-head = Déplacez la balise dans le head, avant tout élément qui n’y est pas valide.

check-placeholder-content = Contenu de remplissage
found-placeholder-content = { $kind ->
    [lorem-ipsum] La page contient du faux texte : « { $text }… »
    [sample] La page est un exemple fourni à l’installation : « { $text }… »
    [holding] Le site n’affiche qu’une page d’attente : « { $text } »
   *[attachment] La page est une page de fichier joint, presque sans texte.
    }
impact-placeholder-content = Un contenu inachevé ou vide peut être indexé et montré aux internautes.
remedy-placeholder-content = Rédigez le vrai texte ou supprimez la page. Redirigez les pages de fichier joint vers leur fichier.

check-language-mismatch = Langue déclarée différente de celle du texte
found-language-mismatch = La page déclare la langue « { $declared } », mais son texte est en { $detected ->
    [ar] arabe
    [bg] bulgare
    [de] allemand
    [el] grec
    [en] anglais
    [es] espagnol
    [fa] persan
    [fr] français
    [he] hébreu
    [it] italien
    [ja] japonais
    [ko] coréen
    [nl] néerlandais
    [pl] polonais
    [pt] portugais
    [ru] russe
    [th] thaï
    [uk] ukrainien
    [zh] chinois
   *[other] { $detected }
    }.
impact-language-mismatch = Google se fie au texte. D’autres moteurs, les lecteurs d’écran et les outils de traduction utilisent la langue déclarée.
remedy-language-mismatch = Corrigez l’attribut lang de <html>, ou traduisez la page.

check-charset-wrong = Mauvais encodage des caractères
found-charset-wrong = { $kind ->
    [invalid-bytes] La page déclare { $charset }, mais n’est pas dans cet encodage. Des caractères sont perdus, comme dans « { $example } ».
    [really-utf8] La page est en UTF-8, mais déclarée en { $charset }. Des caractères sont déformés, comme dans « { $example } ».
    [undeclared] La page ne déclare aucun encodage : les navigateurs doivent deviner { $charset } pour afficher « { $example } ».
   *[other] Le texte semble avoir été converti deux fois en UTF-8, comme dans « { $example } ».
    }
impact-charset-wrong = Les mots déformés ne correspondent à aucune recherche, et s’affichent tels quels dans les résultats.
remedy-charset-wrong = Stockez et servez le texte en UTF-8, et déclarez UTF-8 dans l’en-tête Content-Type comme dans <meta charset>.

check-content-type-wrong = HTML servi comme du texte brut
found-content-type-wrong = La page est en HTML, mais servie en { $content_type }.
impact-content-type-wrong = Les visiteurs voient le code source, et les moteurs ne lisent ni les balises ni les liens de la page.
remedy-content-type-wrong = Servez la page avec Content-Type: text/html.

check-canonical-url-form = URL canonique relative, en http ou avec un #fragment
found-canonical-url-form = { $kind ->
    [http] La page est en https, mais son URL canonique est en http :
    [fragment] L’URL canonique contient un fragment :
   *[relative] L’URL canonique est relative :
    } { $href }
impact-canonical-url-form = Google peut retenir une autre URL que celle voulue. De plus, avec une URL relative, une copie de préproduction se déclare elle-même canonique.
remedy-canonical-url-form = Écrivez l’URL canonique en entier, en https et sans fragment.

check-hreflang-no-default = Pas de x-default sur la page d’accueil
found-hreflang-no-default = La page d’accueil a { $count } codes hreflang, et aucun x-default.
impact-hreflang-no-default = Google choisit la version à montrer aux internautes de toute autre langue. x-default est facultatif.
remedy-hreflang-no-default = Ajoutez hreflang="x-default", avec l’URL de la version principale ou d’un sélecteur de langue.

check-url-with-space = Espace dans une URL
found-url-with-space = L’URL de la page contient une espace (%20).
impact-url-with-space = Une telle URL est souvent coupée quand on la colle ou la partage.
remedy-url-with-space = Séparez les mots par des tirets dans les nouvelles URL. Si vous renommez cette page, redirigez son ancienne URL.

check-search-page-indexable = Résultats de recherche interne indexables
found-search-page-indexable = La page affiche les résultats d’une recherche interne ({ $parameter }=), et elle est indexable.
impact-search-page-indexable = N’importe qui peut faire un lien vers n’importe quelle recherche, ce qui crée sans fin des pages pauvres, parfois avec du spam dans le titre.
remedy-search-page-indexable = Passez les résultats de recherche en noindex, ou bloquez-les dans le robots.txt.

check-image-heavy = Image lourde
found-image-heavy = L’image pèse { $is_exact ->
    [true] { $kilobytes }
   *[other] plus de { $kilobytes }
    } ko.
impact-image-heavy = Une page qui affiche cette image se charge lentement, surtout sur un téléphone.
remedy-image-heavy = Réduisez l’image à sa taille d’affichage, et compressez-la en WebP ou en AVIF.

check-image-blocked = Image exclue de la recherche
found-image-blocked = Une page indexable affiche cette image, qui ne peut pas être indexée : { $reason }
impact-image-blocked = L’image n’apparaît ni dans Google Images, ni à côté du résultat de la page.
remedy-image-blocked = Si l’image doit être indexée, retirez la règle du robots.txt ou la directive.

check-sitemap-image-broken = Image cassée dans un sitemap
found-sitemap-image-broken = { $file } liste cette image pour { $page }, mais Google ne peut pas la récupérer : { $reason }
impact-sitemap-image-broken = L’image n’est pas indexée, et les requêtes qui la demandent sont perdues.
remedy-sitemap-image-broken = Rétablissez ou débloquez l’image, ou retirez-la du sitemap.

check-favicon-missing = Favicon absent
found-favicon-missing = { $reason ->
    [null] La page d’accueil ne déclare aucune icône, et il n’y en a pas à l’URL { $icon }
   *[other] Google ne peut pas récupérer le favicon { $icon } : { $reason }
    }
impact-favicon-missing = Les résultats de recherche affichent une icône générique à côté du nom du site.
remedy-favicon-missing = Ajoutez <link rel="icon"> à la page d’accueil, avec une image carrée que le robots.txt ne bloque pas.

check-open-graph-broken = Balise Open Graph cassée
found-open-graph-broken = { $kind ->
    [relative] { $tag } n’est pas une URL absolue : { $href }
    [staging] { $tag } désigne un hôte local ou de préproduction : { $href }
    [not-an-image] { $tag } mène à une page web au lieu d’une image : { $href }
   *[fails] L’URL de { $tag }, { $href }, est en erreur : { $reason }
    }
impact-open-graph-broken = Quand la page est partagée, son aperçu n’a pas d’image ou mène à la mauvaise URL.
remedy-open-graph-broken = Donnez à la balise l’URL complète d’une image ou d’une page en ligne.
