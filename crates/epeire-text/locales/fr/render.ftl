progress-rendering = { $progress }, { $count } en attente de rendu
render-rendered = rendue
render-unsettled = encore en chargement après { $seconds } s, et lue en l’état
render-frozen = un script a bloqué l’onglet pendant { $seconds } s, le HTML brut est donc utilisé
render-crashed = l’onglet du navigateur a planté, peut-être faute de mémoire, le HTML brut est donc utilisé
render-no-browser = ni Chrome, ni Chromium, ni Edge n’a été trouvé
render-no-such-browser = il n’y a ni Chrome ni Chromium à { $path }
render-browser-lacks-sandbox = le navigateur { $path } est installé, mais n’a pas de bac à sable utilisable sur ce système
render-browser-failed = le navigateur { $path } n’a pas démarré ({ $detail })
advice-browser = { $lacks_sandbox ->
    [true] Autorisez les espaces de noms utilisateur ou installez le bac à sable du navigateur (apt install chromium-sandbox). Pour un site de confiance, ajoutez --no-sandbox.
   *[other] Installez Chrome (google.com/chrome) ou Chromium (apt install chromium), ou indiquez-le avec --chrome.
    }
    .ui = { $lacks_sandbox ->
        [true] Autorisez les espaces de noms utilisateur ou installez le paquet du bac à sable du navigateur. Pour un site de confiance, lancez Epeire avec EPEIRE_NO_SANDBOX=1.
       *[other] Installez Chrome (google.com/chrome) ou Chromium.
        }
error-no-browser = --render always demande un navigateur, et { $render }.
    { advice-browser } --render off ne lit que le HTML brut.
    .ui = Le rendu de toutes les pages nécessite un navigateur, et { $render }. { advice-browser.ui }
trouble-blocked = bloquée par le robots.txt, ligne { $line } : { $rule }
trouble-off-limits = non demandée, à cause de --exclude ou du groupe d’Epeire dans robots.txt
    .ui = non demandée, à cause d’un motif d’exclusion ou du groupe d’Epeire dans le robots.txt
trouble-robots-unreachable = non demandée : le robots.txt de son hôte n’a pas pu être lu ({ $failure })
trouble-failed = { $failure }
trouble-unanswered = toujours sans réponse quand la page a été lue
trouble-too-many-requests = les requêtes au-delà des { $limit } premières n’ont pas été faites
trouble-script-error = { $message }
trouble-dialog = une boîte de dialogue a été fermée
trouble-window = une nouvelle fenêtre a été refusée
trouble-download = un téléchargement a été refusé
reason-empty-after-rendering = la page n’a aucun contenu une fois rendue{ $resource ->
        [null] { "" }
       *[other] , après un échec de { $resource }
    } : { $trouble }
reason-script-redirect = un script redirige vers { $target }{ $seconds ->
        [0] { "" }
       *[other] { " " }après { $seconds } s
    }
note-rendered = { $count } { $count ->
        [one] page HTML rendue
       *[other] pages HTML rendues
    } sur { $total }{ $always ->
        [true] , le rendu étant demandé pour toutes les pages.
       *[other]  : { $shells } pour un probable rendu côté client, { $samples } pour échantillonner les gabarits, et { $followers } parce que les scripts du gabarit ont un effet.
    }
note-scripts-matter = Des scripts { $effect ->
        [text] génèrent le texte de
        [removed-text] suppriment l’essentiel du texte de
        [links] ajoutent des liens à
        [directives] changent les directives robots ou l’URL canonique de
        [redirect] redirigent
       *[other] définissent le titre ou la description de
    } { $count } { $count ->
        [one] page :
       *[other] pages, comme
    } { $example }
note-scripts-change-nothing = Sur les pages rendues, les scripts ne changent rien qui compte pour le référencement.
note-render-failed = { $count } { $count ->
        [one] page n’a pas été rendue
       *[other] pages n’ont pas été rendues
    } jusqu’au bout : { $render }. Exemple : { $example }
note-render-blocked = { $count } { $count ->
        [one] page rendue demande
       *[other] pages rendues demandent
    } un fichier que robots.txt bloque, comme { $example }
note-no-browser = Seul le HTML brut a été lu : { $render }. { $shells ->
        [0] Aucune page ne semble rendue côté client
        [one] { $shells } page semble avoir besoin d’un rendu
       *[other] { $shells } pages semblent avoir besoin d’un rendu
    }. { advice-browser }
    .ui = Seul le HTML brut a été lu : { $render }. Pages qui semblent avoir besoin d’un rendu : { $shells }. { advice-browser.ui }
note-unrendered = { $shells } { $shells ->
        [one] page semble
       *[other] pages semblent
    } avoir besoin d’un rendu, { $off ->
        [true] qui est désactivé : essayez --render auto
       *[other] et l’exploration s’est terminée avant : poursuivez-la avec --resume
    }.
    .ui = { $shells } { $shells ->
            [one] page semble
           *[other] pages semblent
        } avoir besoin d’un rendu, { $off ->
            [true] qui est désactivé
           *[other] et l’exploration s’est terminée avant
        }.
note-desktop = { $count } { $count ->
        [one] page a aussi été explorée
       *[other] pages ont aussi été explorées
    } en version pour ordinateur : { $differing ->
        [0] aucune ne diffère.
        [one] { $differing } diffère, { $example }
       *[other] { $differing } diffèrent, comme { $example }
    }
next-differences = Ce qui diffère entre les versions de chaque page
next-problems = Ce qui a gêné le rendu
