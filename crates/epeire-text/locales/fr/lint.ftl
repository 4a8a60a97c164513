## `lint-` says what Google does with it, and `mend-` what to do
lint-no-leading-slash = Le chemin ne commence ni par / ni par *, il ne correspond donc à aucune URL : Google ignore cette règle.
mend-no-leading-slash = Commencez le chemin par /.
lint-full-url = Une règle est comparée au seul chemin, une URL complète ne correspond donc à rien : Google ignore cette règle.
mend-full-url = Ne gardez que le chemin, si l’URL est sur cet hôte. Un autre hôte a besoin de son propre robots.txt.
lint-raw-space = Google garde l’espace, et aucune URL n’en contient : cette règle ne correspond à rien.
mend-raw-space = Remplacez chaque espace par %20, et donnez à chaque chemin sa propre ligne.
lint-question-mark = Le signe ? n’est pas un joker : Google cherche à cet endroit un vrai point d’interrogation.
mend-question-mark = Écrivez * pour une suite quelconque de caractères. Aucun joker ne remplace un seul caractère.
lint-regular-expression = Cela ressemble à une expression régulière. Google ne connaît que * et un $ final, et prend les autres signes à la lettre.
mend-regular-expression = Réécrivez la règle avec *, sur autant de lignes qu’elle a de variantes.
lint-dollar-inside = $ ne marque la fin de l’URL qu’en dernière position. Ici, Google cherche un vrai signe dollar.
mend-dollar-inside = Placez le $ à la fin ou retirez-le, sauf si les URL en contiennent vraiment un.
lint-not-utf8 = Ce chemin n’est pas en UTF-8. Google compare ses octets, que les URL d’un site en UTF-8 n’ont pas.
mend-not-utf8 = Enregistrez le fichier en UTF-8.
lint-accepted-typo = Google lit « { $written } » comme { $meant }. D’autres robots peuvent ignorer la ligne.
mend-accepted-typo = Écrivez { $meant }.
lint-ignored-typo = Google ne reconnaît pas « { $written } » comme { $meant }, et ignore la ligne.
mend-ignored-typo = Écrivez { $meant }.
lint-missing-colon = Il manque les deux-points. { $accepted ->
        [true] Google le tolère ici ; d’autres robots peuvent ignorer la ligne.
       *[other] Google ne lit pas cette ligne comme prévu.
    }
mend-missing-colon = Mettez deux-points après le nom du champ.
lint-joined-lines = Plusieurs champs partagent une ligne. Google prend les suivants pour une partie de la valeur du premier.
mend-joined-lines = Donnez à chaque champ sa propre ligne.
lint-rule-before-agent = Aucune ligne User-agent ne précède cette règle, Google l’ignore donc.
mend-rule-before-agent = Placez la règle sous une ligne User-agent.
lint-not-a-rule = Cette ligne n’est ni un champ ni un commentaire. Google l’ignore.
mend-not-a-rule = Commencez la ligne par Disallow: ou Allow: si c’est un chemin, et par # si c’est un commentaire.
lint-noindex = Google ignore Noindex dans robots.txt, et aucun grand moteur ne le respecte. Disallow n’écarte pas non plus de l’index une URL qui reçoit des liens.
mend-noindex = Laissez explorer la page, et donnez-lui une balise meta robots ou un en-tête X-Robots-Tag avec noindex.
lint-crawl-delay = Google ignore Crawl-delay, tout comme Yandex. Il est respecté par { $bots }.
mend-crawl-delay = Gardez la ligne pour ces robots. Pour ralentir Googlebot un moment, renvoyez un code 503 ou 429.
lint-host = Google ignore Host. Seul Yandex le respectait, jusqu’en 2018.
mend-host = Supprimez la ligne, et redirigez les autres hôtes en 301.
lint-clean-param = Google ignore Clean-param. Seul Yandex le respecte.
mend-clean-param = Pour Google, donnez une canonique aux pages qui ont ces paramètres.
lint-acap = Google ignore les champs ACAP, et aucun grand moteur ne les respecte.
mend-acap = Exprimez la même règle avec User-agent et Disallow, et retirez la ligne.
lint-content-signal = Google ignore Content-Signal. Ce champ, créé par Cloudflare, exprime une préférence, que chaque opérateur respecte ou non ; il ne bloque rien.
mend-content-signal = Pour bloquer aussi les robots d’IA : epeire robots generate --from FICHIER --block ai-training
    .ui = Pour bloquer aussi les robots d’IA, ajoutez pour chacun un groupe avec « Disallow: / ».
lint-content-usage = Google ignore Content-Usage. C’est un projet de l’IETF pour exprimer une préférence, que chaque opérateur respecte ou non ; il ne bloque rien.
mend-content-usage = Pour bloquer aussi les robots d’IA : epeire robots generate --from FICHIER --block ai-training
    .ui = { mend-content-signal.ui }
lint-unknown-field = Google ignore { $field }. Il n’applique que User-agent, Allow, Disallow et Sitemap.
mend-unknown-field = Supprimez la ligne, sauf si un autre robot en a besoin.
lint-relative-sitemap = Google exige l’URL complète d’un sitemap, et peut ne pas trouver celui-ci.
mend-relative-sitemap = Écrivez l’URL avec son protocole et son hôte.
lint-agent-cut = Google coupe un nom au premier caractère qui n’est ni une lettre, ni - ni _. Il lit celui-ci comme « { $token } ».
mend-agent-cut = Écrivez un seul nom, sans rien autour, par ligne User-agent. `epeire bots list` les donne.
    .ui = Écrivez un seul nom, sans rien autour, par ligne User-agent.
lint-agent-unmatched = Selon la règle de Google, ceci ne désigne aucun robot : un nom commence par une lettre, et * s’écrit seul.
mend-agent-unmatched = Écrivez * ou le nom propre au robot. `epeire bots list` les donne.
    .ui = Écrivez * ou le nom exact du robot.
lint-drops-general-rules = Un robot qui a son propre groupe ignore le groupe *. { $agent } peut donc explorer { $example }, que la ligne { $rule_line } bloque pour les autres robots.
mend-drops-general-rules = Répétez les règles de * dans ce groupe, ou ajoutez des lignes Allow pour montrer que c’est voulu.
lint-inherits-next-group = Seul Allow ou Disallow termine un groupe. Google donne donc à { $agent } les règles écrites pour l’agent de la ligne { $next_line }.
mend-inherits-next-group = Terminez ce groupe par ses propres règles, ou par une ligne Disallow: vide.
lint-never-decides = Cette règle est sans effet : partout où elle s’applique, Google préfère la ligne { $by_line } ({ $by }).
mend-never-decides = Retirez l’une des deux règles. Le motif le plus long l’emporte, et Allow à égalité.
lint-site-blocked = Cette règle bloque tout le site pour { $bots }. Les pages déjà indexées peuvent le rester, sans description.
mend-site-blocked = Supprimez la règle, sauf si c’est voulu. Pour protéger un site de préproduction, utilisez un mot de passe.
lint-assets-blocked = Cette règle bloque pour Googlebot des scripts ou des feuilles de style, par exemple { $example }. Google fait le rendu des pages sans ces fichiers.
mend-assets-blocked = Supprimez la règle, ou ajoutez des règles Allow plus longues pour les fichiers .css et .js dont les pages ont besoin.
lint-utf16 = Le fichier est en UTF-16 (« Unicode » dans le Bloc-notes). Google n’y trouve aucune règle, tout est donc autorisé.
mend-utf16 = Enregistrez le fichier en UTF-8, ce que fait --fix.
    .ui = Enregistrez le fichier en UTF-8.
lint-not-text = Le fichier n’est pas du texte brut en UTF-8 : c’est du texte enrichi, une archive ou un autre encodage. Google ne peut pas le lire comme prévu.
mend-not-text = Enregistrez le fichier en texte brut, en UTF-8.
lint-html-page = Ceci est une page HTML. Google utilise les lignes valides qu’il y trouve, et le plus souvent il n’y en a aucune.
mend-html-page = Servez un fichier texte à /robots.txt, ou une 404.
lint-too-large = Le fichier fait { $bytes } octets. Google ignore tout ce qui dépasse 500 Kio, donc à partir de cette ligne.
mend-too-large = Remplacez les listes d’URL par quelques motifs.
lint-wrong-name = Les robots demandent robots.txt, en minuscules. Google ne lit jamais un fichier nommé { $name }.
mend-wrong-name = Renommez le fichier en robots.txt.
lint-not-at-root = Les robots ne demandent que /robots.txt, à la racine de l’hôte. Google ne lit jamais { $path }.
mend-not-at-root = Déplacez les règles dans /robots.txt, avec leurs chemins complets.
lint-not-fully-checked = Les règles sont trop nombreuses ou trop complexes pour être comparées entre elles en quelques secondes. Des constats sur les groupes peuvent manquer.
mend-not-fully-checked = Simplifiez les motifs qui ont beaucoup de jokers.

## For a site
lint-fetched = Fichier lu depuis { $url }{ $hops ->
        [0] { "" }
        [one] , après 1 redirection
       *[other] , après { $hops } redirections
    }. Google le respecte, et le garde en cache jusqu’à 24 heures.
lint-absent = Le serveur renvoie HTTP { $status }. Google considère qu’il n’y a pas de fichier, et peut tout explorer.
lint-bad-redirect = Les redirections du robots.txt n’aboutissent pas en 5 étapes. Google y voit une 404, et peut tout explorer.
mend-bad-redirect = Servez le fichier directement à /robots.txt.
lint-unreachable = Le robots.txt ne peut pas être lu ({ $failure }). Google cesse d’explorer le site pendant 12 heures, puis utilise la dernière version valide pendant 30 jours.
mend-unreachable = Le robots.txt doit renvoyer un code 200, ou 404 si le site n’en a pas besoin.
lint-humans-txt = Le site { $found ->
        [true] a un
       *[other] n’a pas de
    } humans.txt. Ce fichier est destiné aux humains, et n’a d’effet sur aucun robot.
lint-never-raw = Un navigateur écrit le caractère { $character } avec % à cet endroit d’une URL, la règle ne correspond donc sans doute à rien.
mend-never-raw = Écrivez le caractère comme dans les URL que reçoit le serveur.
lint-agent-typo = Aucun robot connu ne porte ce nom, et { $meant } ne suit pas ce groupe.
mend-agent-typo = Écrivez { $meant }, si c’est le robot visé.
