## Results

search-indexing = Construction de l’index de recherche de ce crawl…
search-total = { $total ->
        [0] Aucun résultat
        [one] 1 résultat
       *[other] { $total } résultats
    } parmi { $size ->
        [one] { $size } URL indexée
       *[other] { $size } URL indexées
    }.
search-partial = Aucune page n’a tous les mots : celles-ci en ont une partie. { $found }
search-missing = Termes manquants : { $words }
search-suggestion = Essayez avec cette orthographe : { $query }
search-cut = Seuls les { $limit } premiers mots de la requête sont utilisés.
search-not-google = Ce classement est celui d’Epeire, pas celui de Google.

## Why a result has no snippet

withheld-blocked = Aucune description : la page est bloquée par { $reason }. Elle n’est trouvée que par son adresse et les liens qui y mènent.
withheld-forbidden = Aucun extrait : { $declaration }
withheld-unquotable = Aucun extrait : data-nosnippet couvre tout son texte.
withheld-unread-pdf = Aucun extrait : { $pdf }. Il n’est trouvé que par son adresse et les liens qui y mènent.
withheld-no-text = Aucun extrait : elle n’a pas de texte propre qu’Epeire puisse lire.
pdf-encrypted = ce PDF demande un mot de passe
pdf-broken = ce PDF est abîmé, ou sa lecture demande plus de 1 Go
pdf-too-slow = ce PDF n’a pas pu être lu en { $seconds } s

## Where a page stands

standing-unknown = Elle est inconnue : aucun lien ni sitemap lu par le crawl n’y mène. Vérifiez son orthographe, puis faites un lien vers elle.
standing-blocked = Elle est bloquée par { $reason }. Son texte n’est pas lu. { $rank ->
    [null] Ni son adresse ni les liens qui y mènent ne répondent à la requête
   *[other] Son adresse et les liens qui y mènent lui donnent le rang { $rank }
    }.
standing-not-indexed = Elle n’est pas indexée. { $verdict } : { $reason }
standing-not-a-page = C’est une image, une vidéo ou un fichier intégré, et seuls les pages et documents sont cherchés.
standing-filtered = Elle est indexée, mais { $operator } l’écarte.
standing-excluded = Elle est indexée, mais contient ce que la requête exclut : { $words }
standing-lacks-words = Elle est indexée, mais ces mots lui manquent, hors menus et blocs répétés : { $words }{ $rank ->
        [null] { "" }
       *[other] . Aucune page ne les a tous, et elle se classe au rang { $rank }.
    }
standing-empty-query = Elle est indexée, mais la requête n’a aucun mot à chercher.
standing-ranked = Elle se classe au rang { $rank } sur { $total }.
part-title = titre
part-headings = intertitres
part-text = texte
part-description = description
part-anchors = ancres
part-address = adresse
standing-unread-pdf = Son texte n’est pas cherché : { $pdf }.
