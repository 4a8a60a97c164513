## Links

link-kind-link = Lien
link-kind-image = Image
link-kind-script = Script
link-kind-stylesheet = Feuille de style
link-kind-frame = Cadre
link-kind-media = Vidéo ou audio
link-kind-asset = Autre fichier
link-kind-redirect = Redirection
link-kind-canonical = Canonique
link-kind-hreflang = hreflang
link-kind-invalid = URL invalide
link-kind-preview = Image Open Graph
link-position-content = Contenu
link-position-navigation = Navigation
link-position-header = En-tête
link-position-footer = Pied de page
link-position-aside = Barre latérale
link-position-head = Balise head
column-source = Page source
column-target = Cible
column-anchor = Ancre
column-kind = Type
column-follow = Suivi
column-link-position = Emplacement
column-internal = Interne
ui-links-broken = Liens cassés
ui-links-redirected = Liens vers des redirections
ui-links-external = Liens externes
ui-links-nofollow = Liens nofollow
ui-link-count = { $n } { $count ->
    [one] lien
   *[other] liens
    }
ui-source-count = { $n } { $count ->
    [one] page source
   *[other] pages sources
    }
ui-no-link = Aucun lien ne correspond.
ui-link-columns = Page source | Cible | Ancre | Emplacement | Code
ui-inlinks = Tous les liens entrants
ui-see-anchors = Voir les ancres
ui-as-links = Voir et exporter les liens

## Suggestions

about-links = Travailler le maillage interne
example-links = epeire links suggest
about-links-suggest = Proposer des liens internes vers les pages mal maillées, avec la phrase et l’ancre
example-links-suggest = epeire links suggest
    epeire links suggest /boutique/theiere -o liens.csv
help-links-suggest-url = La page à mailler (par défaut : les pages orphelines, profondes, ou qui ont des impressions et peu de liens)
help-links-suggest-limit = Suggestions par page (par défaut : 10 pour une URL, sinon 3)
help-links-suggest-pages = Nombre de pages mal maillées à traiter, les plus affichées d’abord (par défaut : 50)
suggest-totals = { $count ->
    [0] Aucune page indexable n’est orpheline, profonde, ou affichée dans Google avec peu de liens entrants.
   *[other] Pages mal maillées : { $count }. Traitées : { $searched }. Avec une suggestion : { $helped }.
    }
suggest-depth = { $depth ->
    [null] orpheline
   *[other] { $depth }
    }
suggest-effect = { $count ->
    [0] Aucune autre page ne mentionne cette page sans déjà pointer vers elle. Ajoutez un lien depuis sa catégorie.
   *[other] Avec { $count ->
        [one] ce lien
       *[other] ces { $count } liens
        } : profondeur { suggest-depth } → { $depth_after ->
        [null] orpheline
       *[other] { $depth_after }
        }, PageRank { $pagerank } → environ { $pagerank_after }.
    }
suggest-not-indexable = { $url } n’est pas indexable ({ $verdict }) : des liens ne l’aideraient pas. Corrigez d’abord ce point.
suggest-unknown = L’exploration ne connaît pas { $url }. L’URL la plus proche est { $nearest }. Pour une nouvelle page, ajoutez-la au sitemap et relancez l’exploration.
ui-suggestions = Suggestions de liens
ui-suggest-links = Proposer des liens
ui-suggest-help = Ces pages mentionnent la cible dans leur texte, mais n’ont pas encore de lien vers elle. L’ancre est surlignée dans sa phrase.
ui-suggest-for = Page à mailler (vide : toutes les pages mal maillées)
ui-suggestion-columns = Page source | Phrase | #Nouvelle profondeur | #PageRank
ui-no-suggestion = Pages qu’aucune autre ne mentionne
suggest-no-mention = Ajoutez un lien vers ces pages depuis leur catégorie, ou depuis une page du même thème.
