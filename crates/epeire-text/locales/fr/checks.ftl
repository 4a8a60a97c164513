# For each check: its title, what was found, why it matters, and how to fix it.

check-broken-link = Lien cassé
found-broken-link = L’URL renvoie HTTP { $status }{ $count ->
    [0] { "" }
    [one] , et 1 page pointe vers cette URL
   *[other] , et { $count } pages pointent vers cette URL
    }.
impact-broken-link = Visiteurs et robots tombent sur une erreur, et le lien ne transmet aucun PageRank.
remedy-broken-link = Corrigez ou supprimez le lien, ou redirigez l’URL vers la page qui la remplace.

check-server-error = Erreur serveur
found-server-error = L’URL renvoie { $reason }.
impact-server-error = Google ralentit son exploration du site, et désindexe une URL qui échoue durablement.
remedy-server-error = Cherchez la cause dans le journal d’erreurs du serveur. Une page supprimée doit renvoyer un code 404 ou 410.

check-fetch-failed = Pas de réponse
found-fetch-failed = L’URL n’a pas pu être explorée : { $reason }.
impact-fetch-failed = Google traite une panne de réseau comme une erreur du serveur.
remedy-fetch-failed = Vérifiez le DNS, le certificat et le pare-feu de l’hôte, ainsi que le temps de réponse de la page.

check-tls-certificate = Problème de certificat ou de configuration TLS
found-tls-certificate = { $failure ->
        [null] Le certificat TLS expire le { $date }.
       *[other] La connexion HTTPS ne peut pas être vérifiée : { $failure }.
    }
impact-tls-certificate = Les navigateurs dissuadent de visiter un site dont le certificat est non valide ou expiré, et Google peut alors préférer la version HTTP de ses pages.
remedy-tls-certificate = Installez un certificat en cours de validité pour ce nom d’hôte, avec ses certificats intermédiaires, et renouvelez-le automatiquement. Proposez TLS 1.3 ou 1.2.

check-access-denied = Accès refusé à ce robot
found-access-denied = { $reason ->
    [null] Epeire a reçu HTTP { $status }
   *[other] Epeire n’a pas vu cette URL : { $reason }
    }. Le vrai robot est peut-être autorisé.
impact-access-denied = Une page qui refuse aussi l’accès à Googlebot n’est pas indexée. Un pare-feu peut bloquer un robot et en autoriser un autre.
remedy-access-denied = Vérifiez dans les logs serveur le code que reçoit Googlebot. Pour auditer la page, autorisez Epeire dans le pare-feu, ou indiquez le mot de passe, ou un cookie récent de session ou de consentement.

check-soft-404 = Soft 404
found-soft-404 = La page renvoie un code 200, mais { $reason }.
impact-soft-404 = Google n’indexe pas une telle page, mais continue de l’explorer.
remedy-soft-404 = Renvoyez un code 404 ou 410 si la page n’existe plus, redirigez-la si elle a été déplacée, ou ajoutez-y un vrai contenu.

check-redirect-chain = Chaîne de redirections
found-redirect-chain = { $count } redirections à la suite : { $way }{ $is_too_long ->
    [true] { " " }(Googlebot abandonne après 10)
   *[other] { "" }
    }
impact-redirect-chain = Chaque saut coûte une requête et ralentit les visiteurs. Au-delà de 10, la cible n’est jamais atteinte.
remedy-redirect-chain = Redirigez directement vers l’URL finale, et faites pointer les liens vers celle-ci.

check-redirect-loop = Boucle de redirections
found-redirect-loop = Les redirections n’aboutissent à aucune page : { $reason }. Étapes : { $way }
impact-redirect-loop = Un robot, qui ne conserve aucun cookie, n’atteint jamais la page.
remedy-redirect-loop = Supprimez la règle de redirection qui crée la boucle, et servez la page sans exiger de cookie.

check-redirect-broken = Redirection cassée
found-redirect-broken = { $target ->
    [null] L’URL renvoie
   *[other] L’URL redirige vers { $target }, qui renvoie
    } { $reason }.
impact-redirect-broken = Le visiteur arrive sur une erreur, et la popularité de l’ancienne URL est perdue.
remedy-redirect-broken = Faites pointer la redirection vers une page qui fonctionne.

check-redirect-to-home = De nombreuses pages redirigent vers l’accueil
found-redirect-to-home = C’est l’une des { $count } URL qui redirigent vers { $home }.
impact-redirect-to-home = La page d’accueil ne remplace pas ces pages : Google peut les traiter comme des soft 404.
remedy-redirect-to-home = Redirigez chaque URL vers son équivalent le plus proche, ou renvoyez un code 404 ou 410.

check-temporary-redirect = Redirection temporaire
found-temporary-redirect = L’URL redirige en { $status } vers { $target }.
impact-temporary-redirect = Google peut continuer d’afficher l’ancienne URL plutôt que sa cible.
remedy-temporary-redirect = Si le déplacement est définitif, utilisez une redirection 301 ou 308.

check-client-side-redirect = Redirection meta refresh ou JavaScript
found-client-side-redirect = La page renvoie un code 200, puis redirige : { $reason }.
impact-client-side-redirect = Une redirection côté client est plus lente et moins fiable qu’une redirection côté serveur. Avec un délai, elle compte comme temporaire.
remedy-client-side-redirect = Utilisez une redirection 301 côté serveur.

check-size-over-limit = Taille supérieure à la limite de Googlebot
found-size-over-limit = Le fichier dépasse { $is_pdf ->
    [true] 64
   *[other] 2
    } Mo une fois décompressé.{ $tag_count ->
    [0] { "" }
   *[other] { " " }Balises au-delà de la limite : { $tags }.
    }{ $count ->
    [0] { "" }
   *[other] { " " }Liens au-delà de la limite ({ $count }) : { $links }
    }
impact-size-over-limit = Ce qui dépasse la limite n’est pas lu : texte, liens, balises ou code.
remedy-size-over-limit = Sortez les données, styles et scripts intégrés dans des fichiers à part, ou découpez le fichier.

check-robots-unreachable = robots.txt est inaccessible
found-robots-unreachable = La requête du robots.txt échoue, même après plusieurs essais : { $failure }.
impact-robots-unreachable = Google cesse d’explorer l’hôte pendant 12 heures, puis utilise la dernière version valide.
remedy-robots-unreachable = Le robots.txt doit renvoyer un code 200, ou 404 s’il n’y a rien à bloquer.

check-robots-blocks-site = robots.txt bloque le site
found-robots-blocks-site = L’URL de départ est bloquée par { $reason }
impact-robots-blocks-site = Le robot ne peut ni lire la page de départ, ni suivre ses liens vers le reste du site.
remedy-robots-blocks-site = Supprimez la règle. Pour un site bloqué volontairement, écrivez staging = true sous [audit] dans epeire.toml.
    .report = Supprimez la règle, sauf si le site est bloqué volontairement.

check-robots-too-large = robots.txt est trop lourd
found-robots-too-large = Le fichier dépasse 500 Kio. La première règle ignorée est à la ligne { $line }.
impact-robots-too-large = Google ignore les règles qui dépassent la limite.
remedy-robots-too-large = Remplacez les listes d’URL par quelques motifs.

check-robots-not-text = robots.txt n’est pas un fichier texte
found-robots-not-text = { $lint ->
    [null] Les redirections du robots.txt ne mènent à aucun fichier en 5 sauts.
   *[other] { $lint }
    }
impact-robots-not-text = Les règles voulues ne s’appliquent pas, et tout est autorisé.
remedy-robots-not-text = Servez du texte brut à /robots.txt, ou une 404.

check-robots-ignored-line = Ligne de robots.txt ignorée par Google
found-robots-ignored-line = Ligne { $line } : { $lint }
impact-robots-ignored-line = La ligne est sans effet sur Google, même si un autre moteur peut en tenir compte.
remedy-robots-ignored-line = Lancez `epeire robots lint`, qui dit comment corriger chaque ligne.
    .ui = Corrigez ou supprimez la ligne.

check-robots-group-shadowing = Le groupe d’un robot annule les règles générales
found-robots-group-shadowing = { $agent } a son propre groupe à la ligne { $group } : la ligne { $line } ({ $rule }) ne le concerne donc pas. Ce robot peut ainsi explorer { $count ->
    [one] 1 URL connue
   *[other] { $count } URL connues
    }.
impact-robots-group-shadowing = Un robot ne suit qu’un seul groupe, et n’hérite d’aucune règle du groupe *.
remedy-robots-group-shadowing = Répétez la règle dans le groupe du robot, ou ajoutez-y une règle Allow si cet accès est voulu.

check-blocked-but-linked = URL bloquée qui reçoit des liens internes
found-blocked-but-linked = { $is_wanted ->
    [true] L’URL est destinée à être indexée et reçoit des liens
   *[other] L’URL reçoit des liens suivis
    }, mais est bloquée par { $reason }
impact-blocked-but-linked = Une URL bloquée peut tout de même être indexée, sans description.
remedy-blocked-but-linked = Pour faire indexer la page, supprimez la règle. Pour l’exclure des résultats, autorisez son exploration et ajoutez noindex. Si la règle sert seulement à économiser le budget d’exploration, gardez-la.

check-blocked-resource = Script, feuille de style ou données bloqués
found-blocked-resource = Des pages indexables ont besoin de ce fichier, qui est bloqué par { $reason }
impact-blocked-resource = Google fait le rendu de la page sans ce fichier, et risque de ne pas voir une partie du contenu ou de la mise en page.
remedy-blocked-resource = Autorisez le fichier dans le robots.txt de l’hôte qui le sert.

check-ai-bot-policy-mismatch = robots.txt contraire à votre politique sur l’IA
found-ai-bot-policy-mismatch = { $bot } ({ $purpose }) { $stance ->
    [allow] devrait être autorisé, mais ne peut pas explorer
   *[other] devrait être bloqué, mais peut explorer
    } { $example }{ $line ->
    [null]  : aucune règle ne s’applique.
   *[other] , d’après la ligne { $line } : { $rule }
    }
impact-ai-bot-policy-mismatch = Les robots suivent le robots.txt, quelle que soit votre politique.
remedy-ai-bot-policy-mismatch = Modifiez le fichier avec `epeire robots generate`, ou la politique sous [audit.ai] dans epeire.toml.
    .ui = Alignez le robots.txt sur la politique d’accès des robots d’IA.

check-nothing-indexable = Rien, ou presque, n’est indexable
found-nothing-indexable = Pages indexables : { $indexable } sur { $total }. Par exemple, { $example } n’est pas indexable : { $reason }
impact-nothing-indexable = Le site est absent des résultats de recherche, ou le sera bientôt.
remedy-nothing-indexable = Cherchez un réglage commun à toutes les pages : un noindex, une canonique, un nofollow, une règle de robots.txt ou une erreur du serveur. Pour un site fermé volontairement, écrivez staging = true sous [audit] dans epeire.toml.
    .report = Cherchez un réglage commun à toutes les pages : un noindex, une canonique, un nofollow, une règle de robots.txt ou une erreur du serveur.

check-noindex-page = Page en noindex
found-noindex-page = La page est exclue de l’index : { $reason }
impact-noindex-page = Une page en noindex n’apparaît pas dans les résultats de recherche.
remedy-noindex-page = Retirez la directive si la page doit être indexée.

check-noindex-blocked-by-robots = noindex caché par robots.txt
found-noindex-blocked-by-robots = Le { $time }, la page contenait { $declaration }, que le robot ne peut pas lire à cause de { $reason }
impact-noindex-blocked-by-robots = Google ne voit jamais le noindex : l’URL peut rester dans les résultats.
remedy-noindex-blocked-by-robots = Autorisez l’URL dans robots.txt, et gardez le noindex.

check-directive-conflict = Directives contradictoires
found-directive-conflict = { $loose } indique { $flag }, et { $is_one ->
    [true] aussi
   *[other] { $strict } indique
    } le contraire.
impact-directive-conflict = Google applique la directive la plus restrictive.
remedy-directive-conflict = Ne gardez qu’une directive. La seconde vient souvent d’un thème, d’une extension ou du serveur.

check-directive-unknown = Directive inconnue
found-directive-unknown = « { $rule } » n’est pas une directive connue, dans { $declaration }
impact-directive-unknown = Une directive inconnue est ignorée : un noindex mal écrit laisse la page dans l’index.
remedy-directive-unknown = Corrigez l’orthographe de la directive, ou supprimez-la.

check-head-closed-early = Le head se termine trop tôt
found-head-closed-early = { $is_text ->
    [true] Du texte
   *[other] Une balise <{ $tag }> mal placée
    } termine le head avant : { $strays }.
impact-head-closed-early = Google arrête de lire le head à cet endroit, et ignore les balises canonical et hreflang qui suivent.
remedy-head-closed-early = Déplacez l’élément non valide du head vers le body.

check-snippet-restricted = Extrait interdit
found-snippet-restricted = La page contient { $declaration }
impact-snippet-restricted = Le résultat de recherche de la page n’a pas de description, et son texte est exclu des aperçus IA.
remedy-snippet-restricted = Retirez la directive, ou mettez data-nosnippet sur le seul passage à cacher.

check-canonical-conflict = Canoniques contradictoires
found-canonical-conflict = La page déclare des canoniques différentes : { $targets }
impact-canonical-conflict = Google risque d’ignorer toutes ces canoniques.
remedy-canonical-conflict = Déclarez une seule canonique, dans le head ou dans l’en-tête Link.

check-canonical-bad-target = Canonique non indexable
found-canonical-bad-target = L’URL canonique { $target } n’est pas indexable : { $reason }
impact-canonical-bad-target = Google ignore la canonique, ou n’indexe aucune des deux pages.
remedy-canonical-bad-target = Faites pointer la canonique vers l’URL finale d’une page indexable qui renvoie un code 200.

check-canonical-off-site = Canonique sur un autre hôte
found-canonical-off-site = La canonique de la page est sur un autre hôte : { $target }
impact-canonical-off-site = Google est invité à indexer l’URL de l’autre hôte à la place de cette page.
remedy-canonical-off-site = Faites pointer la canonique vers l’URL de la page, sauf s’il s’agit d’un contenu syndiqué. Si toutes les pages sont concernées, corrigez l’URL du site dans les réglages du CMS, ou auditez l’autre hôte si c’est le vrai site.

check-canonical-chain = Chaîne de canoniques
found-canonical-chain = La canonique pointe vers { $target }, dont la canonique { $is_a_loop ->
    [true] renvoie à cette page
   *[other] pointe vers { $next }
    }.
impact-canonical-chain = Le signal est ambigu : Google choisit lui-même la canonique.
remedy-canonical-chain = Faites pointer la canonique de toutes les versions vers la même page, et donnez à celle-ci une canonique autoréférente.

check-canonical-ignored = Canonique ignorée par Google
found-canonical-ignored = La balise est sans effet : { $reason }.
impact-canonical-ignored = La page est traitée comme si elle n’avait pas de canonique.
remedy-canonical-ignored = Mettez dans le head un seul lien, avec rel="canonical", une URL https absolue et aucun autre attribut.

check-canonical-content-differs = Canonique au contenu différent
found-canonical-content-differs = Le texte de la page n’est similaire qu’à { $percent } % à celui de sa canonique, { $target }.
impact-canonical-content-differs = Google peut ignorer la canonique. Sinon, le contenu de cette page n’est pas indexé.
remedy-canonical-content-differs = Utilisez une canonique autoréférente, sauf si la page est un doublon.

check-canonical-paginated-to-first = Page paginée avec une canonique vers la page 1
found-canonical-paginated-to-first = Cette page paginée déclare { $target } comme canonique.
impact-canonical-paginated-to-first = Les pages accessibles seulement à partir de la page 2 deviennent plus difficiles à découvrir.
remedy-canonical-paginated-to-first = Donnez à chaque page paginée une canonique autoréférente.

check-canonical-missing = Doublons sans canonique
found-canonical-missing = La page ne déclare pas de canonique, et a un doublon : { $copy }
impact-canonical-missing = Google choisit la version à afficher.
remedy-canonical-missing = Ajoutez une canonique vers cette page, sur la page elle-même et sur ses doublons.

check-duplicate-content = Contenu dupliqué
found-duplicate-content = { $count ->
    [one] 1 page a
   *[other] { $count } pages ont
    } le même contenu principal que { $original }, la canonique probable ({ $preference }) : { $copies }
impact-duplicate-content = Google explore tous les doublons et n’en affiche qu’un, pas forcément celui que vous souhaitez.
remedy-duplicate-content = Redirigez les doublons vers une seule URL, ou faites pointer leur canonique vers celle-ci.

check-near-duplicate-content = Quasi-doublons
found-near-duplicate-content = { $count ->
    [one] 1 page est un quasi-doublon
   *[other] { $count } pages sont des quasi-doublons
    } de { $original } ({ $percent } % de similarité pour la première) : { $copies }
impact-near-duplicate-content = Google peut n’afficher qu’une seule de ces pages.
remedy-near-duplicate-content = Fusionnez ces pages, ou donnez à chacune un contenu distinct.

check-parameter-duplicates = Doublons dus à un paramètre d’URL
found-parameter-duplicates = Le paramètre { $parameters } change l’URL, mais pas le contenu. { $count ->
    [one] 1 doublon
   *[other] { $count } doublons
    } de { $original } : { $copies }
impact-parameter-duplicates = Chaque valeur est une URL de plus à explorer, et dilue la popularité de la page.
remedy-parameter-duplicates = Ajoutez une canonique sans le paramètre, et retirez ce paramètre des liens internes.

check-url-variant-duplicates = Doublons dus à des variantes d’URL
found-url-variant-duplicates = { $original } renvoie aussi un code 200 sous { $count ->
    [one] 1 variante d’URL
   *[other] { $count } variantes d’URL
    } : { $copies }
impact-url-variant-duplicates = Pour Google, une casse différente, un slash final ou un fichier index donnent une URL différente.
remedy-url-variant-duplicates = Redirigez les variantes en 301 vers une seule URL, et faites pointer les liens vers celle-ci.

check-host-variant-duplicates = Site dupliqué sur plusieurs hôtes
found-host-variant-duplicates = { $copies } sert la même page que { $original }, sans redirection ni canonique commune.
impact-host-variant-duplicates = Avec http et https, ou avec et sans www, chaque page existe deux fois.
remedy-host-variant-duplicates = Redirigez les autres variantes vers un seul hôte en https, par une 301.

check-sitemap-missing = Pas de sitemap
found-sitemap-missing = Le site a { $count } pages indexables, et aucun sitemap n’a été trouvé.
impact-sitemap-missing = Sur un grand site, les pages nouvelles ou profondes sont découvertes plus tard.
remedy-sitemap-missing = Déclarez un sitemap dans le robots.txt ; `epeire sitemap generate` en génère un. Si vous avez déjà soumis un sitemap, indiquez son URL avec --sitemap.
    .ui = Publiez un sitemap et déclarez-le dans le robots.txt.

check-sitemap-unreadable = Sitemap illisible
found-sitemap-unreadable = Ce sitemap présente un problème : { $sitemap ->
    [null] { $defect }
   *[other] { $sitemap }
    }.
impact-sitemap-unreadable = Les moteurs ne reçoivent qu’une partie des URL du sitemap, voire aucune.
remedy-sitemap-unreadable = Le sitemap doit renvoyer un code 200, être en XML bien formé et en UTF-8, déclarer l’espace de noms des sitemaps, lister au moins une URL et être autorisé par le robots.txt. Un index ne doit pas en lister un autre. À défaut, cessez de déclarer ce sitemap.

check-sitemap-over-limit = Sitemap au-delà de la limite
found-sitemap-over-limit = Ce sitemap est trop gros : { $defect }.
impact-sitemap-over-limit = Google refuse un fichier de plus de 50 000 URL ou 50 Mo.
remedy-sitemap-over-limit = Découpez le sitemap, et listez les parties dans un index de sitemaps.

check-sitemap-url-out-of-scope = URL hors du périmètre de son sitemap
found-sitemap-url-out-of-scope = { $defect ->
    [null] L’URL figure dans { $file }, sur un autre hôte ou dans un autre dossier
   *[other] Dans ce sitemap, { $defect }
    }.
impact-sitemap-url-out-of-scope = Google ignore cette URL, sauf si le sitemap a été soumis dans la Search Console ou figure dans le robots.txt de cet hôte.
remedy-sitemap-url-out-of-scope = Listez des URL absolues de l’hôte du sitemap, et placez celui-ci à la racine.

check-sitemap-non-indexable = URL non indexable dans un sitemap
found-sitemap-non-indexable = L’URL figure dans { $file }, mais n’est pas indexable : { $reason }
impact-sitemap-non-indexable = Le sitemap soumet une URL qui ne peut pas être indexée, ce qui gaspille du budget d’exploration.
remedy-sitemap-non-indexable = Ne listez que des URL canoniques qui renvoient un code 200, ou corrigez la page.

check-sitemap-page-missing = Page absente des sitemaps
found-sitemap-page-missing = La page est indexable, mais ne figure dans aucun sitemap.
impact-sitemap-page-missing = Google risque de détecter plus tard les modifications de la page.
remedy-sitemap-page-missing = Ajoutez cette page à un sitemap si elle doit être indexée.

check-sitemap-lastmod-invalid = lastmod invalide
found-sitemap-lastmod-invalid = Dans { $file }, le lastmod « { $lastmod } » { $is_ahead ->
    [true] est dans le futur
   *[other] { $lacks_zone ->
        [true] a une heure sans fuseau horaire
       *[other] n’est pas une date W3C
        }
    }.
impact-sitemap-lastmod-invalid = Google ne peut pas utiliser ce lastmod pour décider quand réexplorer la page.
remedy-sitemap-lastmod-invalid = Écrivez la date de la dernière modification réelle, sous la forme 2025-03-31 ou 2025-03-31T08:00:00Z.

check-sitemap-lastmod-inaccurate = lastmod inexact
found-sitemap-lastmod-inaccurate = { $kind ->
    [moved] Le lastmod est passé à { $lastmod } depuis la dernière exploration, mais la page n’a pas changé
    [stale] La page a changé depuis la dernière exploration, mais son lastmod vaut toujours { $lastmod }
   *[other] À confirmer : { $count } entrées ont pour lastmod l’heure de la requête, { $lastmod }. Une seconde exploration tranchera
    }.
impact-sitemap-lastmod-inaccurate = Google ne se sert de lastmod que s’il est fiable sur l’ensemble du site.
remedy-sitemap-lastmod-inaccurate = Indiquez dans lastmod la date de la dernière modification réelle de chaque page, ou omettez-le.

check-orphan-page = Page orpheline
found-orphan-page = Cette page figure dans { $is_listed ->
    [false] les données de trafic ou de backlinks
   *[other] un sitemap
    }, mais aucun chemin de liens n’y mène depuis l’URL de départ{ $count ->
    [0] { "" }
   *[other]  : seules d’autres pages orphelines pointent vers elle
    }.
impact-orphan-page = Les visiteurs ne peuvent pas atteindre cette page en naviguant, et elle ne reçoit aucun PageRank interne.
remedy-orphan-page = Ajoutez un lien vers cette page depuis une page du même thème, ou supprimez-la si elle est obsolète.

check-deep-page = Page profonde
found-deep-page = La page est à { $depth } clics de l’URL de départ, en passant par { $parent }
impact-deep-page = Les pages profondes sont souvent moins explorées. Aucun moteur ne publie de limite.
remedy-deep-page = Si cette page est importante, ajoutez un lien vers celle-ci depuis une page plus proche de l’accueil.

check-link-to-redirect = Lien vers une redirection ou un doublon
found-link-to-redirect = { $count ->
    [one] 1 page pointe
   *[other] { $count } pages pointent
    } vers cette URL, { $verdict ->
    [redirect] qui redirige vers
    [duplicate] qui est un doublon de
   *[other] dont la canonique est
    } { $target }
impact-link-to-redirect = Chaque lien de ce genre coûte une requête, et envoie ses signaux à la mauvaise URL.
remedy-link-to-redirect = Faites pointer les liens vers l’URL finale.

check-link-not-crawlable = Lien non explorable
found-link-not-crawlable = Seul un script, ou un autre élément que <a href>, mène à cette URL.
impact-link-not-crawlable = Googlebot ne clique pas : il peut ne jamais trouver la page.
remedy-link-not-crawlable = Utilisez un <a> avec l’URL dans son href.

check-nofollow-only-inlinks = Liens entrants tous en nofollow
found-nofollow-only-inlinks = { $count ->
    [one] Le seul lien vers cette page est
   *[other] Les liens vers cette page, depuis { $count } pages, sont tous
    } en nofollow{ $is_unread ->
    [true]  : la page n’a donc pas été explorée. Suivez les liens nofollow pour savoir si elle est indexable
   *[other] , alors que la page est indexable
    }.
impact-nofollow-only-inlinks = La page ne reçoit aucun PageRank interne.
remedy-nofollow-only-inlinks = Retirez nofollow d’un lien vers cette page, ou de la page qui contient le lien.

check-link-without-anchor = Lien sans ancre
found-link-without-anchor = Les liens vers cette URL n’ont ni texte, ni alt, ni title, ni label.
impact-link-without-anchor = L’ancre indique aux moteurs et aux lecteurs d’écran le sujet de la page cible.
remedy-link-without-anchor = Ajoutez une ancre au lien, ou un attribut alt à son image.

check-broken-external-link = Lien externe cassé
found-broken-external-link = L’URL externe ne fonctionne plus : { $outbound }.
impact-broken-external-link = Les visiteurs qui suivent le lien arrivent sur une erreur.
remedy-broken-external-link = Mettez à jour ou retirez le lien.

check-crawl-trap = Piège à robots
found-crawl-trap = Ce lien{ $page ->
    [null] { "" }
   *[other] { " " }depuis { $page }
    } mène à une infinité d’URL : { $reason }. URL ignorées : { $count }.
impact-crawl-trap = Un robot peut gaspiller ses requêtes dans ce piège, au détriment des pages utiles.
remedy-crawl-trap = Supprimez les liens qui vont au-delà du contenu réel, ou bloquez le motif d’URL dans le robots.txt : `epeire budget` teste une règle.
    .ui = Supprimez les liens qui vont au-delà du contenu réel, ou bloquez le motif d’URL dans le robots.txt.

check-session-id-in-url = Identifiant de session dans les URL
found-session-id-in-url = Le paramètre { $parameter } des liens de cette page change à chaque visite, alors que les pages restent les mêmes.
impact-session-id-in-url = À chaque visite, un robot découvre un nouveau doublon de tout le site.
remedy-session-id-in-url = Gardez la session dans un cookie.

check-crawl-waste = Budget d’exploration gaspillé
found-crawl-waste = { $count } des { $total } pages explorées ({ $percent } %) ne sont pas indexables. Principaux groupes : { $patterns }
impact-crawl-waste = Sur un site très grand ou très souvent modifié, les pages utiles sont alors explorées plus tard. Sur un petit site, c’est rarement un enjeu.
remedy-crawl-waste = Lancez `epeire budget` pour voir la correction de chaque motif d’URL.
    .ui = La partie « Budget d’exploration » donne la correction de chaque motif d’URL.

check-no-conditional-get = Pas de 304 pour les pages inchangées
found-no-conditional-get = { $has_validator ->
    [true] La page est inchangée, mais renvoie un code 200 à une requête conditionnelle
   *[other] La page n’a ni en-tête ETag ni en-tête Last-Modified
    }.{ $count ->
    [one] { "" }
   *[other] { " " }Cela concerne { $count } pages de même motif d’URL.
    }
impact-no-conditional-get = Un robot télécharge la page entière à chaque visite.
remedy-no-conditional-get = Envoyez un ETag, et renvoyez un code 304 en réponse à If-None-Match.

check-slow-response = Réponse lente
found-slow-response = Le premier octet est arrivé en { $first } ms{ $second ->
    [null] . La page ne fait pas partie des pages lentes demandées une seconde fois
   *[other] , puis en { $second } ms quand la page a été demandée seule
    }.
impact-slow-response = Google explore moins un serveur lent.
remedy-slow-response = Mettez la page en cache, ou accélérez le code qui la génère.

check-js-only-content = Contenu qui dépend du rendu
found-js-only-content = { $count } mots, soit { $percent } % du contenu principal de la page, sont absents du HTML brut.
impact-js-only-content = Google fait le rendu des pages, parfois avec retard. La plupart des autres robots ne le font pas.
remedy-js-only-content = Incluez le contenu principal dans le HTML envoyé par le serveur.

check-js-only-links = Liens qui dépendent du rendu
found-js-only-links = Des scripts ajoutent le lien vers cette URL sur { $count ->
    [one] 1 page
   *[other] { $count } pages
    }. { $raw ->
    [0] Aucun HTML brut ne contient ce lien
    [one] Le HTML brut d’une autre page contient ce lien
   *[other] Le HTML brut de { $raw } autres pages contient ce lien
    }.
impact-js-only-links = Google découvre la page plus tard, et un robot sans JavaScript ne la découvre jamais.
remedy-js-only-links = Ajoutez un lien vers cette page dans le HTML envoyé par le serveur.

check-js-changes-directives = Un script modifie noindex
found-js-changes-directives = { $is_added ->
    [true] La page est destinée à être indexée, mais un script ajoute
   *[other] Un script retire cette directive du HTML brut :
    } { $declaration }
impact-js-changes-directives = La page reste hors de l’index dans les deux cas : Google peut ne même pas faire le rendu d’une page en noindex.
remedy-js-changes-directives = Si la page doit être indexée, retirez noindex du HTML brut comme du HTML rendu.

check-js-changes-canonical = Un script modifie la canonique
found-js-changes-canonical = La canonique est { $before } dans le HTML brut, et { $after } après le rendu.
impact-js-changes-canonical = Google lit les deux canoniques, et peut retenir l’une ou l’autre.
remedy-js-changes-canonical = Placez la bonne canonique dans le HTML brut, et ne la modifiez pas en JavaScript.

check-render-failed = Échec du rendu
found-render-failed = { $reason ->
    [null] { $render ->
        [null] Les scripts réduisent le contenu principal de la page de { $before } mots à { $after }
       *[other] Le navigateur n’a pas pu afficher la page : { $render }
        }.
   *[other] Le rendu échoue, et { $reason }.
    }
impact-render-failed = Google peut indexer une page vide ou cassée.
remedy-render-failed = Cherchez le script en erreur avec `epeire export problems`. Sur une machine chargée, réessayez avec --tabs 1.
    .ui = Repérez le script en erreur dans la console du navigateur, et corrigez-le.

check-fragment-routes = Routage par fragment (#)
found-fragment-routes = Les liens de la page changent de vue par un fragment d’URL : { $routes }
impact-fragment-routes = Google ignore ce qui suit # : ces vues ne font qu’une URL, et seule la première est indexée.
remedy-fragment-routes = Donnez à chaque vue un vrai chemin, avec l’API History.

check-mobile-content-gap = Moins de contenu sur mobile
found-mobile-content-gap = { $count } mots, soit { $percent } % du contenu principal sur ordinateur, sont absents de la version mobile.
impact-mobile-content-gap = Google n’indexe que la version mobile.
remedy-mobile-content-gap = Servez le même contenu sur mobile et sur ordinateur. Il peut être placé dans des onglets ou des accordéons.

check-mobile-links-gap = Liens présents sur ordinateur seulement
found-mobile-links-gap = { $count ->
    [one] 1 page pointe
   *[other] { $count } pages pointent
    } vers cette URL sur ordinateur, et aucune sur mobile{ $is_known ->
    [false]  : elle n’a donc pas été explorée
   *[other] { "" }
    }.
impact-mobile-links-gap = Googlebot suit les liens de la version mobile, et peut ne pas découvrir cette page.
remedy-mobile-links-gap = Gardez le lien dans la page mobile, même dans un menu fermé.

check-mobile-metadata-gap = Balises différentes sur mobile
found-mobile-metadata-gap = Les versions diffèrent par { $aspect ->
    [robots] leurs directives robots
    [title] leur titre
    [description] leur description
   *[other] leurs données structurées
    }. Mobile : { $mobile ->
    [null] rien
   *[other] « { $mobile } »
    }. Ordinateur : { $desktop ->
    [null] rien
   *[other] « { $desktop } »
    }.
impact-mobile-metadata-gap = Google n’utilise que les balises de la version mobile.
remedy-mobile-metadata-gap = Servez les mêmes balises sur mobile et sur ordinateur.

check-mobile-status-gap = Page en erreur sur mobile
found-mobile-status-gap = La page renvoie un code 200 sur ordinateur, mais pas sur mobile : { $reason }
impact-mobile-status-gap = Googlebot explore en tant que smartphone : la page sort de l’index.
remedy-mobile-status-gap = Servez la page aux smartphones, ou redirigez vers sa propre version mobile.

check-hreflang-invalid-code = Code hreflang invalide
found-hreflang-invalid-code = Le format attendu (langue, puis éventuellement écriture et région) n’est pas respecté : { $codes }
impact-hreflang-invalid-code = Google ignore cette variante.
remedy-hreflang-invalid-code = Indiquez un code de langue (ISO 639-1), suivi au besoin d’un code d’écriture (ISO 15924) et d’un code de pays (ISO 3166-1) : fr, fr-CA, en-GB, zh-Hant.

check-hreflang-no-return = hreflang sans lien de retour
found-hreflang-no-return = La variante de cette page n’a pas de lien de retour : { $targets }
impact-hreflang-no-return = Google ignore le hreflang entre deux pages qui ne pointent pas l’une vers l’autre.
remedy-hreflang-no-return = Donnez à chaque version le même jeu complet de liens hreflang.

check-hreflang-bad-target = hreflang vers une URL invalide ou non indexable
found-hreflang-bad-target = La variante « { $hreflang } », { $target }, { $reason ->
    [null] n’est pas une URL absolue
   *[other] n’est pas indexable : { $reason }
    }
impact-hreflang-bad-target = Les internautes qui cherchent dans cette langue peuvent voir une autre version.
remedy-hreflang-bad-target = Indiquez l’URL canonique absolue de chaque version.

check-hreflang-ignored = hreflang hors du head
found-hreflang-ignored = Ces liens hreflang sont dans le body de la page : { $codes }
impact-hreflang-ignored = Google ignore les liens hreflang placés hors du head.
remedy-hreflang-ignored = Déplacez les liens hreflang dans le head.

check-hreflang-no-self = hreflang sans autoréférence
found-hreflang-no-self = La page déclare { $count ->
    [one] 1 variante
   *[other] { $count } variantes
    }, sans se déclarer elle-même.
impact-hreflang-no-self = Google demande que chaque version se déclare aussi elle-même.
remedy-hreflang-no-self = Ajoutez un lien hreflang vers l’URL de la page elle-même.

check-hreflang-conflict = Un code hreflang, deux URL
found-hreflang-conflict = Le code { $hreflang } pointe à la fois vers { $first } et vers { $second }.
impact-hreflang-conflict = Google ne peut pas savoir quelle URL afficher.
remedy-hreflang-conflict = Gardez une seule URL par code, la même dans le head, les en-têtes et les sitemaps.

check-title-missing = Balise title manquante
found-title-missing = La page n’a pas de balise title, ou celle-ci est vide.
impact-title-missing = Google doit générer lui-même le titre du résultat de recherche.
remedy-title-missing = Ajoutez une balise <title> qui décrit la page.

check-title-duplicate = Titre en double
found-title-duplicate = « { $title } » est aussi le titre { $count ->
    [one] d’une autre page :
   *[other] de { $count } autres pages, dont
    } { $other }
impact-title-duplicate = On ne distingue pas ces pages dans les résultats, et Google peut réécrire le titre.
remedy-title-duplicate = Donnez à chaque page un titre unique.

check-title-length = Titre très court ou très long
found-title-length = Le titre compte { $count ->
    [one] 1 caractère
   *[other] { $count } caractères
    } : « { $title } »
impact-title-length = Un titre long est tronqué dans les résultats, et un titre court est peu informatif. La longueur n’a pas d’effet connu sur le classement.
remedy-title-length = Placez les mots les plus importants au début du titre.

check-description-missing-or-duplicate = Meta description absente ou en double
found-description-missing-or-duplicate = { $count ->
    [0] La page n’a pas de meta description.
    [one] La meta description est identique à celle de { $other }
   *[other] La meta description est identique à celle de { $count } autres pages, dont { $other }
    }
impact-description-missing-or-duplicate = Google tire alors l’extrait du contenu de la page, ce qui suffit souvent.
remedy-description-missing-or-duplicate = Rédigez une meta description unique pour chaque page importante.

check-h1-missing = Balise h1 manquante
found-h1-missing = La page n’a pas de balise <h1>, ou celle-ci est vide.
impact-h1-missing = Un titre principal aide les lecteurs. Il n’a pas d’effet connu sur le classement.
remedy-h1-missing = Balisez le titre principal de la page en <h1>.

check-image-alt-missing = Image sans alt
found-image-alt-missing = { $count ->
    [one] 1 image n’a pas d’attribut alt :
    [50] Au moins 50 images n’ont pas d’attribut alt, dont
   *[other] { $count } images n’ont pas d’attribut alt, dont
    } { $image }
impact-image-alt-missing = La recherche d’images et les lecteurs d’écran s’appuient sur l’attribut alt.
remedy-image-alt-missing = Décrivez l’image dans alt, ou écrivez alt="" si elle est décorative.

check-structured-data-syntax = JSON-LD invalide
found-structured-data-syntax = Le bloc JSON-LD { $number } n’est pas du JSON valide, à la ligne { $line }, près de : { $near }
impact-structured-data-syntax = Google ignore tout le bloc, et n’en tire aucun résultat enrichi.
remedy-structured-data-syntax = Cherchez une virgule en trop ou un guillemet non échappé, et générez le bloc avec une bibliothèque JSON.

check-log-fake-bot = Faux robot
found-log-fake-bot = { $count ->
    [one] 1 requête se fait
   *[other] { $count } requêtes se font
    } passer pour { $bot }, depuis { $total ->
    [one] une adresse IP qui n’appartient pas à ce robot :
   *[other] { $total } adresses IP qui n’appartiennent pas à ce robot, dont
    } { $addresses }
impact-log-fake-bot = Les faux robots gonflent toute statistique fondée sur le seul User-Agent. Beaucoup sont des scrapers, et certains des outils d’audit.
remedy-log-fake-bot = Si ces faux robots surchargent le serveur, bloquez-les par adresse IP. Ne bloquez jamais par User-Agent.

check-log-never-crawled = Page jamais explorée par Googlebot
found-log-never-crawled = Googlebot n’a pas exploré cette page en { $days } jours de logs, du { $first } au { $last }.
impact-log-never-crawled = La page n’est peut-être pas indexée, ou seulement dans une ancienne version. Le cache d’un CDN a aussi pu masquer les visites.
remedy-log-never-crawled = Ajoutez des liens vers cette page depuis des pages que Googlebot explore, et inscrivez-la dans un sitemap.

check-log-orphan-crawled = Page orpheline encore explorée
found-log-orphan-crawled = { $pattern ->
    [null] Un moteur de recherche a exploré cette page { $count ->
        [one] une fois
       *[other] { $count } fois
        }, mais aucun chemin de liens n’y mène.
   *[other] Les moteurs de recherche ont fait { $count } requêtes sur { $urls } URL de la forme { $pattern }, alors qu’aucun chemin de liens n’y mène.
    }
impact-log-orphan-crawled = C’est soit une page oubliée qui pourrait se positionner, soit une ancienne page qui gaspille du budget d’exploration.
remedy-log-orphan-crawled = Ajoutez un lien vers cette page, redirigez-la, ou renvoyez un code 410. Pour des variantes sans fin, comme les recherches, bloquez le motif d’URL dans robots.txt.

check-log-bot-errors = Erreurs serveur renvoyées aux robots
found-log-bot-errors = Le { $day }, { $count } des { $total } requêtes des robots ont reçu une 5xx ou une 429{ $robots ->
    [0] { "" }
   *[other] , dont { $robots } pour robots.txt
    }.{ logs-some-unverified }
impact-log-bot-errors = Google ralentit son exploration face à ces erreurs, et l’arrête quand le robots.txt est en erreur.
remedy-log-bot-errors = Consultez le journal d’erreurs et les limites de débit du serveur pour ce jour-là.

check-log-crawl-waste = Googlebot explore des URL non indexables
found-log-crawl-waste = { $count } des { $total } visites de Googlebot ({ $percent } %) ont été gaspillées.{ logs-some-unverified } Principaux groupes : { $patterns }
impact-log-crawl-waste = Sur un grand site, ces requêtes réduisent le budget d’exploration des pages utiles.
remedy-log-crawl-waste = Lancez `epeire budget` pour voir les corrections, et testez une règle avec `epeire logs replay`.
    .ui = { remedy-crawl-waste.ui }

check-log-status-mismatch = Googlebot reçoit un autre code HTTP
found-log-status-mismatch = Epeire a reçu { $crawled }. Googlebot a reçu { $before }, puis { $last } le { $time }.
impact-log-status-mismatch = Un pare-feu ou une règle traite peut-être le vrai robot autrement, à moins que la page n’ait changé depuis.
remedy-log-status-mismatch = Cherchez une règle sur le User-Agent, le pays ou l’adresse IP, dans le serveur et le CDN.

check-log-robots-violation = Un robot ignore robots.txt
found-log-robots-violation = { $bot } a fait { $count ->
    [one] 1 requête interdite
   *[other] { $count } requêtes interdites
    } par la ligne { $line } ({ $rule }), plus d’un jour après le premier relevé de cette règle.
impact-log-robots-violation = Le robots.txt n’arrête pas ce robot.
remedy-log-robots-violation = Vérifiez que le robot peut lire robots.txt. Pour l’arrêter à coup sûr, bloquez-le sur le serveur.
