robots-source-unreachable = { $origin }/robots.txt n’a pas pu être lu ({ $failure }). Tant que cela dure, Google cesse d’explorer le site pendant 12 heures, puis utilise la dernière version valide.
robots-other-origin = Le robots.txt de { $origin } ne s’applique pas à { $url } : chaque protocole, hôte et port a le sien. Seul le chemin est testé.
robots-no-url = Donnez les URL à tester après le fichier, ou sur l’entrée standard.
robots-unexpected = { $count ->
        [one] 1 URL est
       *[other] { $count } URL sont
    } { $answer }, contrairement à --expect, par exemple { $url }

## Bots
bot-unknown = { $bot } n’est pas dans le catalogue ; il est supposé suivre son propre groupe, sinon *.
error-bots-file = { $path }, ligne { $line } : { $detail }. Chaque robot est une table [[bot]] avec au moins un name.
bots-unnamed = tout robot que le fichier ne nomme pas
bots-and-unnamed = { $bots }{ $more ->
        [0] { "" }
       *[other] , { $more } autres
    } et tout robot que le fichier ne nomme pas
bots-and-more = { $bots }{ $more ->
        [0] { "" }
        [one] { " " }et 1 autre
       *[other] { " " }et { $more } autres
    }
bots-ignores-wildcard = il ignore *, et doit être nommé
bots-only-a-wish = sans garantie : { $obeys ->
        [no] il ne respecte pas robots.txt
        [not-always] il ne respecte pas toujours robots.txt
       *[other] son opérateur ne promet pas de respecter robots.txt
    }

## lint
linted-clean = Aucun problème trouvé.
linted-total = { $errors ->
        [one] { $errors } erreur
       *[other] { $errors } erreurs
    }, { $warnings ->
        [one] { $warnings } avertissement
       *[other] { $warnings } avertissements
    }, { $notices ->
        [one] { $notices } remarque
       *[other] { $notices } remarques
    }.{ $mendable ->
        [0] { "" }
       *[other] { " " }--fix en corrige { $mendable }.
    }
linted-more = … et { $count } de plus pour { $code } (-v les montre)
linted-failed = Le contrôle échoue, sur { $count ->
        [one] 1 constat
       *[other] { $count } constats
    }.
fix-count = Corrections effectuées : { $count }. Corrections qui changent les URL accessibles à un robot : { $changing }.
fix-mend = ligne { $line } [{ $code }], désormais : { $replacement }
fix-effect = { $opens ->
        [true] autorise
       *[other] bloque
    } { $example } et les URL similaires pour { $bots }
fix-left = Reste à corriger à la main : { $errors ->
        [one] { $errors } erreur
       *[other] { $errors } erreurs
    } et { $warnings ->
        [one] { $warnings } avertissement
       *[other] { $warnings } avertissements
    }. Contrôlez le fichier corrigé pour les voir.
fix-write-needs-file = --write remplace un fichier local. Pour un site ou l’entrée standard, utilisez --fix et redirigez sa sortie.

## generate
generate-unknown = « { $word } » n’est ni un usage ({ $purposes }) ni un robot de `epeire bots list`. Pour un autre robot, écrivez bot:{ $word }.
generate-nameless = Aucun robots.txt ne peut bloquer { $bots } : ils n’ont pas de nom dans ce fichier.
generate-only-a-wish = Le blocage peut rester sans effet pour { $bots } : le respect de robots.txt n’est pas garanti. Un pare-feu peut l’imposer.
generate-proved = Prouvé pour tous les chemins : l’accès change comme demandé pour { $bots }, et pour aucun autre robot.
generate-no-change = Prouvé pour tous les chemins : l’accès ne change pour aucun robot.
refusal-unreadable = Le fichier n’a pas été modifié. { $lint } Corrigez d’abord cela : voir `epeire robots lint`.
refusal-faulty = Aucun fichier n’a été écrit, car « { $written } » y serait une erreur. { $lint } Changez les options, ou ajoutez la ligne à la main.
refusal-unnameable = Aucune ligne User-agent ne peut désigner { $bot }. Si son nom contient des chiffres ou des points, ajoutez-le au catalogue avec --bots ; sinon, utilisez un pare-feu.
    .ui = Aucune ligne User-agent ne peut désigner { $bot }. Seul un pare-feu peut le bloquer.
refusal-not-proved = Aucun fichier n’a été écrit : il n’a pas pu être prouvé que { $bot } aurait l’accès demandé. Modifiez le fichier à la main, et vérifiez-le avec `epeire robots diff`.
    .ui = Le brouillon n’a pas été modifié : il n’a pas pu être prouvé que { $bot } aurait l’accès demandé. Modifiez-le à la main.

## diff
diff-equivalent = Les fichiers sont équivalents : pour chaque robot, chaque chemin donne le même résultat.
diff-for = Pour { $bots } :
diff-change = { $opens ->
        [true] désormais autorisé
       *[other] désormais bloqué
    }  { $example }  (avant : { $before } ; après : { $after })
diff-rule = ligne { $line }, { $rule }
diff-no-rule = aucune règle
diff-not-proved = non prouvé : la recherche a atteint sa limite, il peut donc y avoir d’autres changements
diff-crawled = URL explorées qui seraient bloquées : { $closed } ; autorisées : { $opened }.
diff-url = { $opens ->
        [true] autorisée
       *[other] bloquée
    }  { $url }{ $role ->
        [page] { "" }
       *[other] { " " }(ressource)
    }
diff-more = … et { $count } de plus (-v ou --format csv les montre)
diff-gate = Le contrôle échoue : { $sure ->
        [true] l’accès change.
       *[other] il n’est pas prouvé que l’accès reste le même.
    }
bot-taken-for = « { $name } » est interprété comme { $bot }.
robots-other-file = { $url } est lu comme un brouillon : les robots ne demandent que /robots.txt.
robots-untested = --expect ne peut pas réussir : { $count ->
        [one] 1 ligne ne contient pas d’URL et n’a pas été testée
       *[other] { $count } lignes ne contiennent pas d’URL et n’ont pas été testées
    }. Retirez ces lignes, ou commencez-les par « # ».
generate-exists = { $path } existe, et ses règles seraient perdues. Complétez-le avec --from { $path }, ou remplacez-le avec --force.

## The firewall test

firewall-result = { $count ->
    [0] Le serveur a fourni { $url } à tous les robots que robots.txt autorise ({ $total } noms essayés).
    [one] Le serveur a refusé { $url } à 1 robot que robots.txt autorise ({ $total } noms essayés).
   *[other] Le serveur a refusé { $url } à { $count } robots que robots.txt autorise ({ $total } noms essayés).
    }{ $unknown ->
    [0] { "" }
   *[other] { " " }Non vérifiés : { $unknown }, car le serveur s’était mis à refuser toutes les requêtes.
    }
firewall-only-a-hint = Un test depuis cette adresse IP n’est qu’un indice. Un pare-feu peut refuser un faux robot et laisser passer le vrai, ou bloquer le vrai d’après son adresse IP. Les logs du serveur montrent ce que reçoit le vrai robot.
firewall-contradicts = robots.txt autorise la page de départ, mais le serveur l’a refusée : { $refusal }
firewall-redirected = redirection vers { $url }
firewall-needs-site = --live nécessite un site, comme www.exemple.fr, et non un fichier.
firewall-refuses-all = { $url } n’est pas non plus servie à Epeire sous son propre nom ({ $refusal }) : les robots ne peuvent pas être comparés. Essayez une autre page du site, ou depuis un autre réseau.
    .ui = { $url } n’est pas non plus servie à Epeire sous son propre nom ({ $refusal }) : les robots ne peuvent pas être comparés.
ui-firewall = Un pare-feu contredit-il robots.txt ?
ui-firewall-help = Epeire demande la page de départ une fois sous le nom de chaque robot, et compare la réponse au robots.txt en ligne. Comptez une dizaine de secondes.
ui-firewall-run = Tester le site en ligne
ui-firewall-columns = Robot | Réponse
