robots-source-unreachable = { $origin }/robots.txt n’a pas pu être lu ({ $failure }). Tant que cela dure, Google cesse d’explorer le site pendant 12 heures, puis utilise sa dernière copie valide.
robots-other-origin = Le robots.txt de { $origin } ne régit pas { $url } : chaque protocole, hôte et port a le sien. Seul le chemin est testé.
robots-no-url = Donnez les URL à tester après le fichier, ou sur l’entrée standard.
