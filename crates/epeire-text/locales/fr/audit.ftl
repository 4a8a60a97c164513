## Reports

severity-error = erreur
severity-warning = avertissement
severity-notice = remarque
basis-google = la documentation de Google : https://developers.google.com/{ $source }
basis-mixed = la documentation de Google pour l’effet, et les seuils propres à Epeire pour le détecter : https://developers.google.com/{ $source }
basis-judgement = une règle propre à Epeire. Google ne documente pas une telle règle.
basis-folklore = une pratique SEO courante. Aucun effet sur le classement n’est documenté.
rests-google = documenté par Google
rests-mixed = documenté par Google, seuils d’Epeire
rests-judgement = règle propre à Epeire
rests-folklore = pratique courante
audit-title = Audit de { $start } en tant que { $bot }, exploration du { $time }
audit-totals = Constats : { $errors ->
    [one] { $errors } erreur
   *[other] { $errors } erreurs
    }, { $warnings ->
    [one] { $warnings } avertissement
   *[other] { $warnings } avertissements
    }, { $notices ->
    [one] { $notices } remarque
   *[other] { $notices } remarques
    }.
audit-known = Le fichier de référence en masque { $count } de plus.
audit-incomplete = L’audit est incomplet : l’exploration a atteint une limite, ou des pages sont en erreur ou leur accès a été refusé.
audit-section = { $severity } : { $title } ({ $id }, { $count })
audit-example = { $url }{ $more ->
    [0] { "" }
    [one] { " " }et 1 autre pour la même cause
   *[other] { " " }et { $more } autres pour la même cause
    }
audit-sources = Pages sources : { $sources }{ $more ->
    [0] { "" }
    [one] { " " }et 1 autre
   *[other] { " " }et { $more } autres
    }
audit-more-checks = … et { $count ->
    [one] 1 autre type de constat
   *[other] { $count } autres types de constats
    }.
more-with-verbose = … et { $count } de plus. Ajoutez -v pour tout voir.
audit-remedy = Correction : { $remedy } ({ $basis })
audit-segment-columns = Segment | Pages | Indexables | Erreurs | Avertissements | Remarques
audit-more-segments = … et { $count ->
    [one] 1 segment plus petit
   *[other] { $count } segments plus petits
    }.
audit-unevaluated = Non contrôlé : { $checks }. { $reason }
audit-next = Le détail d’un contrôle : epeire audit --check ID. Tous les constats : epeire export findings -o constats.xlsx
audit-explanation = { $id } ({ $severity }) : { $title }
    
    Pourquoi c’est important : { $impact }
    Comment corriger : { $remedy }
    Ce contrôle repose sur { $basis }
audit-baseline-saved = { $count ->
    [one] { $count } constat est enregistré comme connu
   *[other] { $count } constats sont enregistrés comme connus
    } dans { $path }.
audit-gate = { $count ->
    [one] 1 constat est
   *[other] { $count } constats sont
    } de gravité { $severity } ou plus.
audit-gate-unfinished = L’exploration est inachevée : --fail-on ne peut pas réussir. Terminez-la avec `epeire crawl`.
audit-gate-unseen = --fail-on ne peut pas réussir. { $lack }
next-audit = Ce qui ne va pas, pourquoi c’est important, et comment corriger

## Errors that can keep the whole site out of search

audit-alert = ERREUR : { $alert }
alert-nothing-indexable = { $indexable ->
    [0] Aucune page de ce site n’est indexable
   *[other] Presque aucune page de ce site n’est indexable
    } ({ $indexable } sur { $total }). Cause principale, pour { $count ->
    [one] 1 page
   *[other] { $count } pages
    } : { $verdict ->
    [blocked-by-robots] un blocage par robots.txt
    [not-crawled] seuls des liens nofollow y mènent
    [noindex] une directive noindex
    [alternate-canonical] une canonique qui pointe ailleurs
    [duplicate] le même contenu que la page d’accueil
    [redirect] une redirection vers la page d’accueil ou vers un autre site
    [redirect-error] une redirection cassée
    [soft-404] une page vide, ou un message d’erreur
    [unsupported-type] un type de fichier que Google n’indexe pas
   *[other] une erreur à la place de la page
    }.
alert-robots-blocks-site = robots.txt bloque la page de départ du site, { $url } ({ $reason }).
alert-noindex-site = Le site est en noindex ({ $count } sur { $total ->
    [one] 1 page explorée
   *[other] { $total } pages explorées
    }) : { $reason }
alert-noindex-start = La page de départ, { $url }, est en noindex : { $reason }
alert-canonical-site = Le site demande à Google d’indexer un autre hôte à sa place ({ $count } sur { $total ->
    [one] 1 page explorée
   *[other] { $total } pages explorées
    }). Une canonique pointe par exemple vers { $target }
alert-canonical-start = La page de départ, { $url }, demande à Google d’indexer un autre hôte à sa place. Sa canonique est { $target }

## Why a check could not run

lack-incomplete = L’exploration est incomplète, et une page manquante pourrait changer le résultat.
    .report = L’exploration est incomplète.
lack-list = L’exploration d’une liste ne suit aucun lien et ne lit aucun sitemap. Explorez tout le site.
    .report = Seule une liste d’URL a été contrôlée.
lack-unrendered-shells = Certaines pages n’ont pas été rendues, et leurs scripts peuvent ajouter des liens. Relancez l’exploration avec --render auto.
    .ui = Certaines pages n’ont pas été rendues, et leurs scripts peuvent ajouter des liens. Relancez l’exploration en activant « { ui-setting-render } ».
    .report = Certaines pages n’ont pas été rendues.
lack-unrendered-pages = { $count ->
        [one] 1 page n’a pas été contrôlée : elle a besoin d’un rendu, qui n’a pas eu lieu.
       *[other] { $count } pages n’ont pas été contrôlées : elles ont besoin d’un rendu, qui n’a pas eu lieu.
        } Installez Chrome, et relancez l’exploration avec --render auto.
    .ui = { $count ->
        [one] 1 page n’a pas été contrôlée : elle a besoin d’un rendu, qui n’a pas eu lieu.
       *[other] { $count } pages n’ont pas été contrôlées : elles ont besoin d’un rendu, qui n’a pas eu lieu.
        }
lack-site-unseen = Une trop petite partie du site a été vue pour savoir s’il est indexable{ $count ->
    [0] . Aucune page n’a été explorée jusqu’au bout de ses redirections et de sa canonique
    [one] . 1 page a été refusée ou n’a pas été rendue
   *[other] . { $count } pages ont été refusées ou n’ont pas été rendues
    }.
lack-not-sampled = { $count ->
        [one] 1 page n’a pas été testée
       *[other] { $count } pages n’ont pas été testées
        } : ce contrôle demande une seconde requête, réservée à un échantillon de pages.
lack-no-rendering = Aucune page n’a été rendue. Installez Chrome, et relancez l’exploration avec --render auto.
    .ui = Aucune page n’a été rendue. Installez Chrome, et relancez l’exploration en activant « { ui-setting-render } ».
    .report = Aucune page n’a été rendue.
lack-no-desktop = Relancez l’exploration avec --compare-desktop.
    .report = La version pour ordinateur n’a pas été comparée.
    .ui = Relancez l’exploration avec « { ui-setting-compare-desktop } ».
lack-no-outbound = Relancez l’exploration avec --check-external.
    .report = Les liens vers d’autres sites n’ont pas été suivis.
    .ui = Relancez l’exploration avec « { ui-setting-check-external } ».
lack-external-alternates = { $count ->
        [one] 1 variante hreflang sur un autre site n’a pas été vérifiée
       *[other] { $count } variantes hreflang sur d’autres sites n’ont pas été vérifiées
    }, par exemple { $example }{ $was_asked ->
        [true] { " " }(sa page ou ses sitemaps n’ont pas pu être lus).
       *[other] { " " }(relancez l’exploration avec --check-external).
    }
    .report = { $count ->
            [one] 1 variante hreflang sur un autre site n’a pas été vérifiée
           *[other] { $count } variantes hreflang sur d’autres sites n’ont pas été vérifiées
        }, par exemple { $example }{ $was_asked ->
            [true] { " " }(sa page ou ses sitemaps n’ont pas pu être lus).
           *[other] { " " }(les liens vers d’autres sites n’ont pas été suivis).
        }
    .ui = { $count ->
            [one] 1 variante hreflang sur un autre site n’a pas été vérifiée
           *[other] { $count } variantes hreflang sur d’autres sites n’ont pas été vérifiées
        }, par exemple { $example }{ $was_asked ->
            [true] { " " }(sa page ou ses sitemaps n’ont pas pu être lus).
           *[other] { " " }(relancez l’exploration avec « { ui-setting-check-external } »).
        }
lack-no-probes = L’exploration s’est arrêtée avant ses dernières requêtes de test. Laissez-la se terminer.
    .report = L’exploration s’est arrêtée avant ses dernières requêtes de test.
lack-no-host-name = Un site sur une adresse IP, un nom local ou un port n’a pas de variante www ou https à tester.
    .report = Le site n’a pas été exploré sous un nom de domaine public.
lack-blocked-unread = Les pages bloquées n’ont pas été lues. Si le site vous appartient, relancez l’exploration avec --ignore-robots.
    .report = Les pages bloquées n’ont pas été lues.
    .ui = Les pages bloquées n’ont pas été lues. Relancez l’exploration avec « { ui-setting-ignore-robots } ».
lack-sitemaps-unread = Des sitemaps n’ont pas été lus en entier.
    .report = Des sitemaps n’ont pas été lus en entier.
lack-no-policy = Aucune politique d’accès des robots d’IA n’est définie sous [audit.ai] dans epeire.toml. Actuellement, le robots.txt { $count ->
    [0] ne bloque aucun robot d’IA
   *[other] bloque { $blocked }
    } sur tout le site.
    .report = Aucune politique envers les robots d’IA n’a été indiquée.

## inspect

inspect-verdict = { $verdict } ({ $id }) : { $reason }
    En tant que { $bot }, { $is_live ->
    [true] explorée à l’instant
   *[other] lors de l’exploration du { $time }
    }.
inspect-finding = { $severity }, { $id } : { $detail }
live-interrupted = Interrompu.
chapter-discovery = Découverte
chapter-robots = robots.txt
chapter-response = Réponse
chapter-directives = Directives
chapter-duplicates = Doublons
chapter-sitemap = Sitemap
chapter-inlinks = Liens entrants
chapter-history = Historique
chapter-findings = { report-findings }
chapter-advice = Contrôle de l’exploration et de l’indexation
story-start = C’est une URL de départ.
story-clicks = Plus court chemin depuis l’URL de départ, { $depth ->
    [0] 0 clic
    [one] 1 clic
   *[other] { $depth } clics
    } :
story-step = → { $url }
story-pointed = Aucun chemin de liens ne mène à cette URL. Elle est référencée par { $url }
story-only-in-traffic = Trouvée uniquement dans les données de trafic ou de backlinks : aucune page ne pointe vers cette URL.
story-only-listed = Trouvée uniquement dans un sitemap : aucune page ne pointe vers cette URL.
story-rule = { $allowed ->
    [true] URL autorisée
   *[other] URL bloquée
    } pour { $bot } par { $file }, ligne { $line } : { $rule }
story-no-rule = URL autorisée : aucune règle de { $file } ne la concerne pour { $bot }.
story-no-file = { $file } : { $robots }.
story-hop = ↳ { $reason }
story-answer = HTTP { $status } { $url } ({ $content_type }, { $bytes ->
    [one] { $bytes } octet
   *[other] { $bytes } octets
    }, premier octet en { $milliseconds } ms, { $time })
story-intermittent = Réponse intermittente : l’URL n’a répondu qu’à la tentative { $attempts }.
story-cut = La réponse pèse au moins { $bytes } octets, et est tronquée à la limite de Googlebot (2 Mo, ou 64 Mo pour un PDF).
story-past-cut = La page pèse{ $is_whole ->
    [false] { " " }plus de
   *[other] { "" }
    } { $bytes } octets. Au-delà de la limite : { $tag_count ->
    [0] aucune balise SEO
   *[other] { $tags }
    }, et { $count ->
    [0] aucun nouveau lien.
    [one] 1 lien : { $links }
   *[other] { $count } liens : { $links }
    }
story-declared = { $is_rendered ->
    [true] HTML rendu
   *[other] HTML brut
    } : { $declaration }
story-nothing-declared = { $is_rendered ->
    [true] HTML rendu
   *[other] HTML brut
    } : ni directive robots ni canonique.
story-not-rendered = Cette page contient des scripts et n’a pas été rendue{ $render ->
    [null] . Essayez --live --render always
   *[other]  : { $render }
    }.
    .ui = Cette page contient des scripts et n’a pas été rendue{ $render ->
        [null] { "" }
       *[other]  : { $render }
        }.
story-title = Titre : { $title }
story-likely-canonical = La canonique probable est { $url }, avec { $count ->
    [one] 1 doublon ou quasi-doublon
   *[other] { $count } doublons ou quasi-doublons
    } :
story-copy = { $url }, similaire à { $percent } % ({ $preference })
story-unique = Aucune autre page n’a le même contenu principal.
story-listed = URL présente dans { $file }, { $lastmod ->
    [null] sans lastmod
   *[other] avec le lastmod { $lastmod }
    }.
story-unlisted = URL absente des sitemaps{ $is_sure ->
    [false] { " " }lus
   *[other] { "" }
    }.
story-inlinks = { $count ->
    [0] Aucune page ne pointe vers cette URL.
    [one] 1 page pointe vers cette URL :
   *[other] { $count } pages pointent vers cette URL, dont :
    }
story-inlink = { $url } « { $anchor } »{ $is_followed ->
    [false] { " " }(nofollow)
   *[other] { "" }
    }
story-visit = Exploration { $crawl }, { $time } : { $change ->
    [new] nouvelle
    [changed] modifiée
    [unchanged] inchangée
   *[other] disparue
    }{ $status ->
    [null] { "" }
   *[other] , HTTP { $status }
    }
aim-blocked = Cette URL n’est pas explorée, mais elle peut être indexée sans son contenu, et un noindex sur la page ne peut pas être lu.
aim-noindex = Cette page est explorée et exclue de l’index. Ne la bloquez pas en plus dans le robots.txt, sinon le noindex ne sera plus lu.
aim-refused = L’accès a été refusé à Epeire. S’il l’est à tous les robots, la page n’est ni explorée ni indexée.
aim-indexable = Cette page est éligible à l’indexation. Un moteur peut néanmoins choisir de ne pas l’indexer.
aim-tools = Pour empêcher l’exploration : robots.txt. Pour empêcher l’indexation : noindex, en laissant la page explorable. Pour bloquer tout accès : un mot de passe.

## budget

budget-matters = { $host } : { $matters ->
    [no] le budget d’exploration n’est sans doute pas un enjeu ici
    [not-so-far] le budget d’exploration n’est pas un enjeu pour les pages trouvées, mais l’exploration est incomplète
    [maybe] le budget d’exploration peut être un enjeu, si ces pages changent chaque jour. Une seconde exploration le dira
   *[other] le budget d’exploration est un enjeu ici
    }.
    Cet hôte compte { $pages } URL de pages. Les recommandations de Google s’appliquent à partir d’environ 1 000 000 de pages, ou 10 000 qui changent chaque jour.
budget-capacity = Capacité : { $median_ms ->
    [null] aucun temps de réponse n’a été mesuré
   *[other] premier octet en { $median_ms } ms (médiane), et { $p95_ms } ms pour les 5 % les plus lents
    }. Erreurs de serveur ou de réseau : { $errors } sur { $requests } requêtes.
budget-demand = Demande : { $indexable ->
    [one] { $indexable } page indexable
   *[other] { $indexable } pages indexables
    }. La moitié du PageRank interne va à { $popular ->
    [one] { $popular } page
   *[other] { $popular } pages
    }. Pages dont le lastmod date de moins d’une semaine : { $fresh }. { $changes_a_day ->
    [null] Le rythme de changement reste inconnu jusqu’à une seconde exploration
   *[other] Pages qui changent chaque jour : environ { $changes_a_day }
    }.
budget-waste = Gaspillage : { $count } des { $total } requêtes de pages de l’exploration ({ $share }).
budget-line = { $kind } : { $pattern }
budget-example = Par exemple { $url }
budget-segment-columns = Segment | Requêtes | Gaspillées
waste-trap = Piège à robots
waste-parameter = Paramètres et facettes
waste-soft-404 = Soft 404
waste-redirect-chain = Chaînes de redirections
waste-redirect = Redirections
waste-error = Erreurs client, 4xx
waste-noindex = Pages en noindex
waste-duplicate = Doublons
waste-no-304 = Pas de réponse 304 à la réexploration
waste-lastmod = lastmod inexact, qui provoque des réexplorations
saving-trap = Supprimez les liens qui vont au-delà du contenu réel.
saving-parameter = { $topic ->
    [search] Ce sont des résultats de la recherche interne du site. { $is_linked ->
        [true] Supprimez les liens qui y mènent, et interdisez-les aux robots.
       *[other] L’exploration n’a trouvé aucun lien vers ces URL : elles viennent d’autres sites, souvent du spam, et seul robots.txt peut les arrêter.
        }
    [reply] Ces URL ouvrent seulement le formulaire de réponse à un commentaire. Faites pointer ses liens vers une ancre, et interdisez ces URL aux robots.
    [cart] Ces URL ajoutent un produit au panier. Remplacez le lien par un formulaire, et interdisez-les aux robots.
    [session] Ces URL portent un identifiant de session. Gardez la session dans un cookie.
    [tracking] Ce sont des liens de campagne. Donnez à chaque page une URL canonique sans le paramètre{ $is_linked ->
        [true] , et retirez-le des liens internes
       *[other] { "" }
        }. Ne bloquez pas ces URL : la valeur de ces liens serait perdue.
   *[other] { $is_linked ->
        [true] Faites pointer les liens vers l’URL sans le paramètre.
       *[other] L’exploration n’a trouvé aucun lien avec ce paramètre. Ouvrez l’exemple : s’il ne montre rien de nouveau, interdisez ces URL aux robots.
        }
    }
saving-soft-404 = Renvoyez un code 404 ou 410.
saving-redirect-chain = Redirigez directement vers l’URL finale.
saving-redirect = { $is_linked ->
    [true] Mettez l’URL finale dans les liens et les sitemaps.
   *[other] L’exploration n’a trouvé aucun lien vers ces URL. Gardez les redirections, sans les bloquer : avec le temps, Google explore de moins en moins les anciennes URL.
    }
saving-error = { $topic ->
    [image] { $is_linked ->
        [true] Rétablissez ces images, ou retirez-les des pages.
       *[other] Ces images n’existent plus, et l’exploration n’a trouvé aucune page qui les affiche. Redirigez celles qui ont été déplacées.
        }
   *[other] { $is_linked ->
        [true] Corrigez ces pages, ou supprimez les liens qui y mènent.
       *[other] L’exploration n’a trouvé aucun lien vers ces URL. Redirigez celles qui ont un équivalent, et laissez les autres telles quelles.
        }
    }
saving-noindex = Chacune de ces pages coûte tout de même une requête. Réduisez les liens qui y mènent, ou bloquez-les une fois désindexées.
saving-duplicate = Faites pointer les liens vers l’URL canonique, et redirigez les doublons vers celle-ci.
saving-no-304 = Envoyez un ETag, et renvoyez un code 304 quand la page n’a pas changé.
saving-lastmod = Indiquez dans lastmod la date de la dernière modification réelle de chaque page, ou omettez-le.
closing-safe = Cette règle de robots.txt ne bloque aucune page indexable ni aucune ressource explorée :
closing-would-close = Aucune règle robots.txt n’est proposée : elle bloquerait { $count ->
    [one] 1 URL dont un robot peut avoir besoin :
   *[other] { $count } URL dont un robot peut avoir besoin, comme
    } { $example }

## diff

diff-side = { $project }, exploration { $crawl } ({ $start }, { $time })
diff-title = Avant : { $old }
    Après : { $new }
diff-incomplete = Cette exploration est incomplète, et des pages peuvent sembler à tort perdues ou gagnées : { $side }
diff-hidden = Tout le nouveau site est en noindex : ses redirections sont contrôlées comme s’il ne l’était pas. Retirez cette directive avant la mise en ligne.
diff-nothing = Aucune différence.
change-unredirected = Anciennes pages sans redirection permanente unique vers une page indexable
    .ui = Anciennes pages mal redirigées
change-unchecked = Anciennes pages absentes de la nouvelle exploration. Ajoutez --live pour voir où elles mènent
    .ui = Anciennes pages non revérifiées
change-lost = URL trouvées seulement avant
change-gained = URL trouvées seulement après
change-verdict = Verdicts modifiés
change-canonical = Canoniques modifiées
change-title = Titres modifiés
change-depth = Profondeurs modifiées
change-new-finding = Nouveaux constats
change-unchecked-finding = Constats qui n’ont pas pu être revérifiés
change-mended-finding = Constats résolus
move-no-redirect = pas de redirection : { $reason }
move-temporary = pas permanente : { $reason }
move-chain = { $hops } redirections à la suite, vers { $target }
move-bad-target = redirige vers { $target }, qui n’est pas indexable : { $reason }

## extract and sitemap generate

extract-total = { $count ->
    [one] { $count } page correspond
   *[other] { $count } pages correspondent
    }, sur { $total }.
extract-too-slow = { $url } est ignorée : la recherche dans son HTML prend plus de { $seconds } s. Essayez --regex.
sitemap-written = { $count } URL{ $files ->
    [1] { "" }
   *[other] , en { $files } fichiers et leur index
    }. Avec un lastmod vérifié : { $dated }.{ $elsewhere ->
    [0] { "" }
   *[other] { " " }Ignorées, sur d’autres hôtes : { $elsewhere }. Choisissez l’hôte avec --base.
    }
sitemap-shrank = Le sitemap remplacé avait { $before } URL, et le nouveau n’en a que { $count }.
sitemap-from-incomplete = L’exploration n’a pas lu tout le site : des pages peuvent manquer dans le sitemap.
decimal-mark = ,
audit-baseline-unfinished = L’exploration est inachevée : aucun fichier de référence n’a été écrit. Terminez-la avec `epeire crawl`.
extract-incomplete = L’exploration est incomplète : des pages n’ont pas été parcourues.
move-sound = une seule redirection permanente, vers { $target }
move-still-there = toujours indexable, mais l’exploration n’a pas atteint la page

## The account of a bot’s hits

budget-requests = { $n } { $count ->
    [one] requête
   *[other] requêtes
    } de l’exploration ({ $share }).
budget-logged-waste = Gaspillage : { $count } des { $total } visites de { $bot } ({ $share }).
budget-class = { $name }{ $is_waste ->
    [true] { " " }(gaspillage)
   *[other] { "" }
    }
budget-class-columns = Visites | Part | URL | Classe | Libellé
budget-what-is-waste = Le gaspillage exclut les pages indexables, les ressources, les URL que l’exploration n’a pas lues, et les réponses 4xx autres que 429, qui selon Google ne consomment pas de budget d’exploration.
budget-no-hits = Les logs ne contiennent aucune visite de Googlebot sur ce site : ces chiffres sont ceux de l’exploration.
budget-lists = Pour lister les URL d’un chiffre : epeire logs urls --bot Googlebot, avec --waste, --class ou --pattern.
waste-server-error = Erreurs serveur, 5xx et 429
waste-resource = Ressources et sitemaps
waste-feed = Flux RSS
waste-blocked = Interdites par robots.txt
waste-gone = Pages déplacées ou supprimées depuis
waste-indexable = Pages indexables
waste-unknown = Inconnues de l’exploration
saving-server-error = Cherchez la cause dans le journal d’erreurs du serveur. Google ralentit tant que ces erreurs durent.
saving-feed = Supprimez les liens vers les flux que personne ne lit, comme ceux des commentaires. Laissez ouvert le flux principal du site : Google y découvre les nouvelles pages.
saving-blocked = Le robots.txt actuel interdit ces URL. Si les visites sont récentes, vérifiez que Googlebot reçoit le même fichier.
saving-gone = Ces URL ont été servies à Googlebot, et sont aujourd’hui des redirections ou des erreurs. Si les visites sont récentes, vérifiez que Googlebot reçoit la même réponse que les autres.
