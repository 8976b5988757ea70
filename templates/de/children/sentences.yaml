# The back cover, in a child's words.
? Bei Hitori ist das Gitter schon voller Zahlen. Sie schwärzen Felder, bis sich in keiner Zeile und keiner Spalte eine
  Zahl wiederholt. Schwarze Felder dürfen nicht aneinandergrenzen, und der Rest muss zusammenhängen. Aus diesen drei Regeln
  entsteht eines der fesselndsten Logikrätsel Japans.
: Findest du die Zwillinge? Male Felder aus, bis keine Zahl mehr doppelt in einer Zeile oder Spalte steht. Rechnen
  musst du nicht. Du brauchst nur einen Bleistift und gute Augen!
Bei Hitori schwärzen Sie Felder: Bei Hitori malst du Felder aus
Nichts eintragen. Nur schwärzen.: Nichts eintragen. Nur ausmalen.
Sieben Techniken, Schritt für Schritt mit Abbildungen erklärt: Einfache Tricks, Schritt für Schritt in Bildern
Die Regeln und sieben Techniken in Kürze: Die Regeln und einfache Tricks in Bildern

# The listing.
Logikrätsel für Erwachsene: Logikrätsel für Kinder
Eine eigene Lektion zeigt, wie es weitergeht, wenn man feststeckt: Mit Hilfe für den Fall, dass du feststeckst
Denksport ohne Rechnen: Knobelbuch für Kinder

# A trial, in the words of the tricks.
"Angenommen, {cell} wäre {supposed|light=hell|shaded=schwarz}": "Tu so, als wäre {cell} {supposed|light=frei|shaded=ausgemalt}"
"warum {cell} {proved|light=hell|shaded=schwarz} ist": "warum {cell} {proved|light=frei|shaded=ausgemalt} ist"
"von {cause} schwarz.": "von {cause} ausgemalt."
dann schwarz.: dann ausgemalt.
"{light} hell.": "{light} frei."
zweimal hell: zweimal frei
beide schwarz sein: beide ausgemalt sein
eingemauert.: eingesperrt.
"{proved|light=bekommt einen Punkt|shaded=wird geschwärzt}": "{proved|light=bekommt einen Punkt|shaded=wird ausgemalt}"
