## Verdicts, under Search Console's names
verdict-blocked-by-robots = Bloquée par le fichier robots.txt
verdict-not-crawled = Non explorée par Epeire
verdict-fetch-error = Page inaccessible
verdict-server-error = Erreur serveur (5xx)
verdict-unauthorized = Bloquée en raison d’une demande non autorisée (401)
verdict-forbidden = Bloquée en raison d’une interdiction d’accès (403)
verdict-not-found = Introuvable (404)
verdict-other-4xx = Bloquée en raison d’un autre problème de type 4xx
verdict-redirect-error = Erreur liée à des redirections
verdict-redirect = Page avec redirection
verdict-unsupported-type = Type de fichier non indexé
verdict-noindex = Exclue par la balise « noindex »
verdict-alternate-canonical = Autre page avec balise canonique correcte
verdict-indexable = Éligible à l’indexation

## Reasons
reason-robots-rule = robots.txt, ligne { $line } : { $rule }
reason-nofollow = seuls des liens nofollow pointent vers cette URL
reason-max-depth = au-delà de la limite de profondeur (--max-depth { $limit })
    .ui = au-delà de la limite de profondeur ({ $limit })
reason-max-pages = la limite de pages est atteinte (--max-pages { $limit })
    .ui = la limite de pages ({ $limit }) est atteinte
reason-past-hop-limit = au-delà de la limite de 10 redirections successives
reason-epeire-disallowed = robots.txt bloque cette URL pour Epeire uniquement, ligne { $line } : { $rule }
reason-robots-unreachable = robots.txt n’a pas pu être lu ({ $failure }), rien ne peut donc être exploré sur cet hôte
reason-site-down = le site était en panne ou bloquait Epeire ({ $failure })
reason-challenge = un pare-feu a répondu à la place du site ({ $firewall ->
        [null] { "" }
       *[other] { $firewall },{ " " }
    }HTTP { $status })
reason-wall = une page de { $kind ->
        [login] connexion
       *[other] consentement
    } remplace le contenu{ $target ->
        [null] { "" }
       *[other] , par une redirection vers { $target }
    }
reason-wall-page = page de { $kind ->
        [login] connexion
       *[other] consentement
    } vers laquelle d’autres pages redirigent
reason-pending = encore en file d’attente : l’exploration n’est pas terminée
reason-fetch-failed = { $failure }
reason-status = HTTP { $status }
reason-repeated-status = HTTP { $status }, confirmé par deux nouveaux essais
reason-unasked-not-modified = HTTP 304 en réponse à une requête non conditionnelle : il n’y a aucune page à lire
reason-no-location = HTTP { $status } sans en-tête Location utilisable
reason-redirect-loop = boucle de redirections, qui revient à { $url }
reason-cookie-loop = boucle de redirections, qui revient à { $url } ; l’URL dépose un cookie, que les navigateurs gardent mais pas Googlebot
reason-needs-cookie = nécessite un cookie : l’URL redirige vers elle-même et ne renvoie { $status } qu’avec son cookie, que Googlebot n’envoie pas
reason-too-many-hops = plus de 10 redirections successives
reason-permanent-redirect = redirection permanente ({ $status }) vers { $target }
reason-temporary-redirect = redirection temporaire ({ $status }) vers { $target }
reason-refresh = { $seconds ->
        [0] redirection permanente (meta refresh ou en-tête Refresh)
       *[other] redirection temporaire (meta refresh ou en-tête Refresh, après { $seconds } s)
    } vers { $target }
reason-no-content = HTTP { $status } : aucun contenu à indexer
reason-unsupported-type = { $content_type ->
        [null] pas de Content-Type, et aucun type de fichier reconnu
       *[other] { $content_type } n’est pas un type que Google indexe
    }
reason-noindex = { $declaration }
reason-noimageindex = toutes les pages qui affichent cette image sont en noimageindex, par exemple { $page } : { $declaration }
reason-expired = expirée le { $date } : { $declaration }
reason-canonical = l’URL canonique est { $target }
reason-canonical-elsewhere = l’URL canonique est { $target }, sur un autre site, et n’a pas été explorée
reason-canonical-not-fetched = l’URL canonique est { $target }, qui n’a pas été explorée
reason-canonical-not-indexable = l’URL canonique est { $target }, elle-même non indexable : Google peut donc l’ignorer
reason-eligible = rien ne s’oppose à l’indexation
reason-eligible-but-cut = seul le début du fichier est lu : il est tronqué à la limite de taille de Googlebot (2 Mo, ou 64 Mo pour un PDF)
reason-conflicting-canonicals = la page déclare plusieurs URL canoniques différentes, qui sont donc toutes ignorées
reason-ignored-canonical = l’URL canonique « { $href } » est ignorée : { $flaw ->
        [outside-head] elle se trouve hors de l’élément head
        [qualified] sa balise porte un attribut hreflang, lang, media ou type
        [empty] elle est vide
       *[other] ce n’est pas une URL http(s)
    }

## Why a request failed
failure-dns = échec DNS : le nom d’hôte est introuvable
failure-refused = connexion refusée
failure-connect = connexion impossible : { $detail }
failure-proxy-unreachable = le proxy { $address } est injoignable
failure-bad-proxy = { $variable } ne désigne pas un proxy HTTP ou HTTPS
failure-invalid-certificate = certificat TLS non valide : { $certificate }
failure-tls-unsupported = le serveur et Epeire n’ont aucune version de TLS ou suite de chiffrement en commun, ou le serveur refuse ce nom d’hôte
failure-certificate = certificat TLS non valide : { $detail }
failure-tls = échec TLS : { $detail }
failure-timeout = délai dépassé : pas de réponse complète en { $seconds } s
failure-broken = connexion rompue ou réponse HTTP non valide : { $detail }
failure-undecodable = le corps ne se décode pas comme l’annonce son Content-Encoding ({ $encoding })
failure-challenge = une page de vérification ou de blocage d’un pare-feu ({ $firewall ->
        [null] { "" }
       *[other] { $firewall },{ " " }
    }HTTP { $status })
failure-status = HTTP { $status }
failure-other = Epeire n’a pas pu traiter l’URL : { $detail }

## What is wrong with a TLS certificate

certificate-expired = il a expiré le { $date }
certificate-not-yet-valid = il ne sera valide qu’à partir du { $date }
certificate-wrong-name = il ne porte pas le bon nom : il vaut pour { $names }, et non pour { $host }
certificate-no-name = il ne nomme aucun hôte dans son champ Subject Alternative Name
certificate-self-signed = il est auto-signé
certificate-missing-intermediate = son émetteur est inconnu : il manque un certificat intermédiaire sur le serveur, ou l’autorité est privée
certificate-unknown-authority = sa chaîne ne mène à aucune autorité reconnue par cet ordinateur : l’autorité est privée, ou il manque un certificat intermédiaire
certificate-unsupported-signature = il est signé avec un algorithme qu’Epeire ne prend pas en charge, comme SHA-1
certificate-other = il ne peut pas être vérifié ({ $detail })

## What came of a robots.txt
robots-found = lu depuis { $url }{ $hops ->
        [0] { "" }
        [one] , après 1 redirection
       *[other] , après { $hops } redirections
    }
robots-absent = HTTP { $status }, tout est donc autorisé
robots-bad-redirect = ses redirections n’aboutissent pas en 5 sauts, tout est donc autorisé
robots-unreachable = inaccessible ({ $failure })

## What came of a sitemap
sitemap-read = lu
sitemap-redirected = il redirige vers { $target }
sitemap-bad-redirect = ses redirections bouclent ou ne mènent nulle part
sitemap-not-a-sitemap = ce n’est pas un sitemap (XML, RSS, Atom, ou une URL absolue par ligne)
sitemap-disallowed = robots.txt l’interdit
sitemap-robots-unreachable = le robots.txt de son hôte n’a pas pu être lu ({ $failure })
sitemap-failed = { $failure }
defect-too-large = il dépasse la limite de 50 Mo décompressés, ou d’un million d’URL, et a été tronqué
defect-too-many-urls = il liste plus de 50 000 URL, la limite pour un fichier
defect-broken-gzip = ses données gzip sont endommagées ou tronquées
defect-text-before-declaration = à la ligne 1, quelque chose précède sa déclaration XML, comme une espace ou une ligne vide, ce que les analyseurs stricts refusent
defect-malformed-xml = son XML est mal formé{ $line ->
        [null] { "" }
       *[other] { " " }à la ligne { $line } : { $xml }
    } ; toutes les URL lisibles ont été gardées
xml-text-before-root = du texte précède le début du sitemap, comme quand le serveur affiche un avertissement
xml-unexpected-root = <{ $name }> se trouve là où le sitemap devrait commencer, comme quand le serveur affiche un avertissement
xml-content-after-root = quelque chose suit la dernière balise fermante du sitemap
xml-misplaced-declaration = la déclaration XML n’est pas au début du fichier
xml-wrong-end-tag = <{ $expected }> est fermé par </{ $found }>
xml-unclosed = le fichier se termine avant </{ $name }>
xml-bare-ampersand = un & n’est pas écrit &amp;
xml-unknown-entity = l’entité &{ $name }; n’existe pas en XML
xml-undeclared-prefix = le préfixe « { $prefix } » est utilisé sans xmlns:{ $prefix }
xml-control-character = il contient un caractère de contrôle
xml-bad-attribute = un attribut de <{ $name }> est répété, ou n’a pas de valeur ou de guillemets
xml-bad-markup = une balise, un commentaire ou une section CDATA est invalide
defect-not-utf8 = il n’est pas en UTF-8, ou déclare un autre encodage (ligne { $line })
defect-missing-namespace = son premier élément n’a pas l’espace de noms xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"
defect-wrong-namespace = son espace de noms est « { $namespace } » au lieu de « http://www.sitemaps.org/schemas/sitemap/0.9 »
defect-empty = il ne liste aucune URL
defect-nested-index = c’est un index de sitemaps listé dans un autre, { $index }, et Google ne suit pas les index imbriqués
defect-missing-loc = certaines URL ne sont pas dans un élément <loc>
defect-relative-urls = { $count ->
        [one] 1 URL est relative
       *[other] { $count } URL sont relatives
    } ; Google exige des URL absolues
defect-unreadable-urls = { $count ->
        [one] 1 entrée n’est pas une URL absolue et a été écartée
       *[other] { $count } entrées ne sont pas des URL absolues et ont été écartées
    }, par exemple « { $example } »
defect-cycle = il forme un cycle, car il liste { $url } ; chaque fichier n’a été lu qu’une fois
defect-nested-too-deep = il se trouve sous 10 index ou redirections, les sitemaps qu’il liste n’ont donc pas été lus
defect-too-many-sitemaps = il fait dépasser la limite de 100 000 sitemaps par exploration
reason-draft-rule = brouillon de robots.txt, ligne { $line } : { $rule }
robots-draft = un brouillon le remplace
reason-max-time = la limite de temps est atteinte (--max-time { $seconds })
    .ui = la limite de temps ({ $seconds } s) est atteinte
reason-budget = reportée à une prochaine exploration (--budget { $limit })
    .ui = reportée à une prochaine exploration (limite : { $limit } URL)
reason-trap = piège à robots, exploration plafonnée : { $kind ->
        [calendar] un calendrier
        [growing-path] un chemin qui s’allonge
        [facets] une navigation à facettes
        [session-id] un identifiant de session
       *[other] des quasi-doublons
    } sur { $pattern }
reason-excluded = exclue par --exclude { $pattern }
    .ui = exclue par le motif { $pattern }
reason-not-included = l’URL ne correspond à aucun motif --include
    .ui = l’URL ne correspond à aucun des motifs à explorer
failure-private = refus : { $address } est une adresse IP privée, et l’exploration est partie d’une adresse IP publique (--allow-private l’autorise)
    .ui = refus : { $address } est une adresse IP privée, et l’exploration est partie d’une adresse IP publique

## Outbound links
outbound-answered = HTTP { $status }
outbound-failed = { $failure }
outbound-disallowed = le robots.txt de ce site l’interdit
outbound-robots-unreachable = le robots.txt de ce site n’a pas pu être lu ({ $failure })
outbound-too-many-hops = plus de 10 redirections de suite

## What sets the next visit
why-never-fetched = pas encore explorée
why-lastmod-moved = son lastmod dans le sitemap a changé depuis la dernière visite
why-missing = introuvable { $misses ->
        [one] une fois
       *[other] { $misses } fois de suite
    } ; chaque échec double l’attente
why-failing = en erreur { $misses ->
        [one] une fois
       *[other] { $misses } fois de suite
    } ; chaque erreur double l’attente
why-seen-once = explorée une seule fois : l’attente ne dépend que de son importance
why-observed = { $changes ->
        [one] { $changes } changement
       *[other] { $changes } changements
    } en { $revisits ->
        [one] 1 revisite
       *[other] { $revisits } revisites
    }{ $lastmod ->
        [true] , son lastmod est exact et n’a pas changé
        [false] , son lastmod est inexact et est ignoré
       *[other] { "" }
    }

## Soft 404s and duplicates

verdict-soft-404 = Soft 404
verdict-duplicate = Page en double, une autre URL est la canonique probable
reason-like-missing = son contenu principal est similaire à { $percent } % à la page renvoyée pour une URL inexistante, { $decoy }
reason-says-missing = elle affiche « { $quote } » et n’a que { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    } de contenu principal
reason-blank = elle est vide, sans texte ni média
reason-canonical-differs = l’URL canonique est { $target }, mais les deux pages ne sont similaires qu’à { $percent } % : Google peut donc l’ignorer
reason-copy = doublon exact de { $original }, la canonique probable : { $preference }
reason-overruled-copy = la page est un doublon exact de { $original }, et Google peut donc ignorer sa canonique autoréférente : { $preference }
preference-signals = cette dernière est préférée{ $redirect ->
        [true] , pour une redirection permanente vers elle
       *[other] { "" }
    }{ $canonical ->
        [true] , pour rel=canonical
       *[other] { "" }
    }{ $sitemap ->
        [true] , pour sa présence dans un sitemap
       *[other] { "" }
    }{ $https ->
        [true] , pour HTTPS
       *[other] { "" }
    }{ $hreflang ->
        [true] , pour hreflang
       *[other] { "" }
    }
preference-inlinks = cette dernière a plus de liens entrants, { $more } contre { $fewer }
preference-simpler-url = aucun signal ne départage ces URL, la plus simple est donc retenue
preference-root = cette dernière est la racine du site
