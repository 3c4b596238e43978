stages:
  first_steps: Erste Schritte
  loot_and_explore: Beute & Erkundung
  unseen: Ungesehen
  heard: Gehört
  open_combat: Offener Kampf
  the_vault: Das Gewölbe
  the_gatekeeper: Der Torwächter

coach:
  walk: Geh mit {{key.move}} und sammle das Gold auf dem Pfad.
  sprint: Mit {{key.sprint}} sprintest du.
  first_extract: Das Wegtor ist erwacht. Folge dem Pfad nach Norden und stell dich zwischen die Steine.
  extract: Gut gemacht. Geh durch das Wegtor im Norden.
  find_chest: Deine Karte füllt sich unterwegs. Finde eine Truhe und öffne sie mit {{key.use}}.
  find_kit: Das ist die halbe Ausrüstung. Ein anderer Seitenpfad führt zum Rest.
  inspect: Öffne dein Bündel und sieh dir das Messer an.
  equip: Leg es jetzt an.
  hide: Ein Borkling sieht nur, was in seinem Kegel liegt. Tritt hinter ihm ins Gebüsch.
  backstab: Schleich dich von hinten an und stich mit {{key.attack}} zu.
  clear_unseen: Einer späht, einer geht Streife. Nutze die Büsche und nimm beide von hinten.
  loud_chest: Zwei Wachen halten die Lücke. Öffne die Truhe mit {{key.use}} und versteck dich. Sie hören es.
  ambush: Warte im Busch, bis sie dir den Rücken zukehren, und stich dann zu.
  heal: Du bist verletzt. Verbinde die Wunde mit {{key.heal}}.
  roll: Hier gibt es keine Deckung. Übe mit {{key.dodge}} das Ausweichen.
  dodge: Zeig dich dem Borkling. Erscheint sein roter Ring, weich mit {{key.dodge}} aus.
  shield: Meide Treffer, bis dein Schild wieder geladen ist.
  fight: Schlag mit {{key.attack}} zu, während sie sich erholen. Räume die Lichtung.
  key: Der Stumpfriese auf Streife trägt den Schlüssel. Hol ihn dir.
  gate: Bring den Schlüssel zum Gitter im Nordwesten.
  prize: Öffne die Truhe des Gewölbes mit {{key.use}}.
  swap: Der Flüsterdolch macht {{data.items.whisper_dagger.damage}} Schaden. Nimm ihn aus dem Vorrat.
  weak_point: Vorn ist er gepanzert. Triff ihn von hinten.
  boss: Besiege den Torwächter. Weich seinen Ringen aus und schlag dazwischen zu.
  descend: Das Portal in die Tiefe steht offen. Tritt ein.
  hide_any: "Ein Borkling sieht nur, was in seinem Kegel liegt, und nicht in Büsche. Tritt in einen."
  backstab_any: "Schleich dich von hinten an einen Borkling und stich mit {{key.attack}} zu."
  clear_rest: "Nutze die Büsche und nimm den Rest von hinten."
  quiet_chest: "Keine Wache ist übrig, die es hören könnte. Öffne die Truhe mit {{key.use}}."
  loud_chest_one: "Eine Wache ist übrig. Öffne die Truhe mit {{key.use}} und versteck dich. Sie hört es."
  no_ambush: "Beide Wachen stehen noch. Komm hinter sie, wenn du kannst, und kämpfe, wenn nicht."
  last_guard: "Eine Wache ist übrig. Bring sie zu Fall."
  dodge_brute: "Zeig dich dem Stumpfriesen. Erscheint sein roter Ring, weich mit {{key.dodge}} aus."
  fight_last: "Einer ist übrig. Schlag mit {{key.attack}} zu, während er sich erholt."
  key_dropped: "Der Schlüssel zum Gewölbe liegt, wo der Stumpfriese fiel. Heb ihn auf."

hints:
  help: Neugierig? Nutze {{key.help}} und wähle dann etwas aus.
  kit: Gefundene Ausrüstung legst du sofort an, wenn ihr Platz frei ist.
  spotted: Entdeckt! Kämpfe, oder bleib außer Sicht, bis er aufgibt.
  sprint_noise: Der Ring sind deine Schritte. Sprinten ist laut.
  low_health: Du bist schwer verletzt. Geh auf Abstand und nutze {{key.heal}}.
  storm: Im Süden zieht ein Sturm auf. Bleib vor ihm.
  in_storm: Der Sturm zerrt an dir. Lauf nach Norden!
  quake: Jeder dritte Schlag ist ein Beben. Roll hindurch.
  shut: "Das Wegtor schläft, bis die Lektion gelernt ist."
  shut_portal: "Das Portal bleibt zu, solange der Torwächter steht."
  lent: "Ein Bogen taugt nicht zum Hinterhalt, darum leiht dir diese Prüfung ein Messer."
  timer: "Diese Prüfung läuft auf Zeit. Geh, bevor die Uhr abläuft."

choices:
  mark_it: Auf der Karte vermerken
  follow_it: Der Fährte folgen
  ignore: Weitergehen
  leave: Gehen
  raise_lantern: Die Laterne schwingen
  stand_ground: Stehen und kämpfen
  make_camp: Hinsetzen und rasten
  push_on: Im Dunkeln weitergehen
  eat_caps: Einen essen
  crush_caps: Den Saft auspressen
  free_fox: Ihn befreien und verbinden
  take_bait: Das Wildbret nehmen
  say_nothing: Schweigen
  see_wares: In den Korb schauen
  light_beacon: Das Leuchtfeuer entzünden

consequences:
  mark_it: Setzt ein Kreuz auf die Karte und eine Notiz ins Tagebuch.
  follow_it: Am Ende warten Fleisch und Zähne.
  raise_lantern: Vielleicht flieht er. Weit läuft er nicht.
  eat_caps: Gift. Du verlierst 25 Gesundheit.
  eat_caps_hint: Sie duften wirklich wunderbar.
  crush_caps: Ergibt 2 Umschläge.
  free_fox: Kostet 1 Umschlag. Du hast {{fact.poultices}}.
  take_bait: Bringt 1 Fleisch.
  herbs: "Eine Probe auf Waldkunde."
  heron_boots: "Eile {{data.items.heron_boots.haste}}, Stille {{data.items.heron_boots.hush}}."
  stormhide_coat: "Rüstung {{data.items.stormhide_coat.armor}}."
  yew_bow: "Schaden {{data.items.yew_bow.damage}}, Reichweite {{data.items.yew_bow.reach}}."

reasons:
  cannot_hunt: Du bist zu müde, oder es gibt nichts mehr zu jagen.
  pursued: Nicht, solange dich etwas verfolgt.
  no_poultice: Du hast keinen Umschlag.
  need_resin: Du brauchst {{data.survival.beacon.resin}} Klumpen Harz.
  too_dear: "Du hast nur {{fact.purse}} Gold."

item:
  worn_knife: Altes Messer
  whisper_dagger: Flüsterdolch
  oak_bow: Eichenbogen
  leaf_cuirass: Blattharnisch
  ironwood_vest: Eisenholzweste
  fawn_boots: Kitzstiefel

fields:
  damage: Schaden
  reach: Reichweite
  backstab: Hinterhalt
  armor: Rüstung
  haste: Eile
  hush: Stille
  price: Preis
supply:
  {
    gold: Gold,
    keys: Schlüssel,
    poultices: Umschlag,
    berries: Beeren,
    meat: Fleisch,
    water: Wasser,
    resin: Harz,
  }
slot: { weapon: Waffe, armor: Rüstung, boots: Stiefel, empty: Leer }
maps: { fernhollow: Farnsenke, greyfen: Das Graumoor, raid: Der Tiefwald }

action:
  attack: Hieb
  dodge: Rolle
  heal: Heilen
  use: Nutzen
  travel: PF
  inspect: Prüfen
  gather: Ernten
  water: Trinken
  eat: Essen
  rest: Rasten
  hunt: Jagen
  map: Karte
  journal: Tagebuch
  guide: Feldbuch
  help: "?"
  menu: Menü

gamepad: { move: dem linken Stick, help: Select }
touch:
  move: einem Zug des Daumens
  sprint: einem weiten Zug
  attack: dem Klingenknopf
  dodge: dem runden Pfeil
  heal: dem Kreuzknopf
  use: einem Tippen
  help: den ?-Knopf

doing:
  travel: Unterwegs …
  inspect: Du siehst dich um …
  gather: Du erntest …
  water: Du trinkst …
  rest: Du rastest …
  hunting: Auf der Jagd …

hud:
  health: Gesundheit
  hydration: Wasser
  nutrition: Nahrung
  fatigue: Erschöpfung
  woodcraft: Waldkunde
  day: Tag
  pause: Pause
  trial: Prüfung
  hidden: Verborgen
  spotted: Entdeckt
  goal: Harz für das Leuchtfeuer
  boss: Der Torwächter
  pick: Wähle einen Ort, den du kennst
  minutes: Min.
  go: Los
  cancel: Abbrechen

title:
  tagline: Das Leuchtfeuer ist erloschen. Du hast eine Laterne.
  begin: Die Prüfungen beginnen
  continue: Die Prüfungen fortsetzen
  camp: Zurück ins Lager
  expedition: Zur Expedition aufbrechen
  resume: Die Expedition fortsetzen
  restart: Neue Expedition
  mystery: Die Lampe am Harrow Sound
  mystery_note: Ein Kriminalfall, gespielt aus einem Obsidian-Vault
  trials_note: Sieben kurze Lektionen im Überleben
  expedition_note: Zwei Karten, drei Bedürfnisse und ein Feuer
  stages: Beliebige Prüfung
  reset: Fortschritt löschen
  reset_confirm: Wirklich alles löschen?
  restart_confirm: "Die gespeicherte Expedition aufgeben und neu aufbrechen?"

menu:
  title: Pause
  resume: Weiter
  lab: Begegnungslabor
  sound_on: "Ton: an"
  sound_off: "Ton: aus"
  quit: Titelbild

result:
  stage: Prüfung bestanden
  graduated: Sieben Prüfungen bestanden
  raid: Heraus aus dem Tiefwald
  expedition: Das Leuchtfeuer brennt
  expedition_note: Fern im Süden antworten ihm kleine Lichter, eines nach dem anderen.
  fallen: Deine Laterne erlischt
  late: Die Zeit ist abgelaufen
  kept: Deine Ausrüstung ist sicher. Gold, das du bei dir hattest, ist verloren.
  equipped: Angelegt
  stashed: Im Vorrat
  continue: Weiter
  retry: Noch einmal
  graduated_note: "Im Lager wartet jemand auf dich."

loadout:
  title: Ausrüstung
  worn: Angelegt
  stash: Vorrat
  nothing: Noch ist hier nichts.
  equip: Anlegen
  descend: Hinabsteigen
  shop: "Mit Tansy sprechen"

# The words of Waylore's own elements.
ui:
  wiki: Feldbuch
  stages: Prüfungen
  category:
    Tutorial: Anleitung
    Discovery: Entdeckung
    Decision: Entscheidung
    Objective: Ziel
    Warning: Warnung
    Bestiary: Bestiarium
    Staying unseen: Ungesehen bleiben
    Living off the land: Vom Land leben
    Gear: Ausrüstung
    People: Leute
    The Wickwood: Der Dochtwald
    Combat: Kampf
    Gameplay: Spiel
    Survival: Überleben
    World: Welt
  mood:
    glad: froh
    stern: streng
    wry: trocken
    wistful: wehmütig
    warm: herzlich
    worried: besorgt
    roused: aufgebracht

inline.world.title: "Die Lampe am Harrow Sound"
inline.world.description: "Ein Leuchtturm ist dunkel, eine Wärterin verschwunden, und dir bleibt eine Flut, um zu erfahren, warum."
inline.world.sections.opening: "Letzte Nacht erlosch das Feuer am Harrow Sound, und der Kohlenfrachter *Merrow* brach sich auf den Zähnen das Rückgrat. Die Mannschaft ruderte trockenen Fußes an Land. Die Wärterin hat seither niemand gesehen.\n\nDu prüfst Leuchtfeuer für das Küstenamt, landeinwärts bis zu dem [im Graumoor](../wiki/world/beacon.md). Bis das Abendschiff mit sechzig Menschen an Bord durch den Sund kommt, musst du herausfinden, warum dieses versagt hat."
inline.world.rooms.boathouse.title: "Das Bootshaus"
inline.world.rooms.boathouse.descriptions.firstVisit: "Teer, nasses Tau und alte Krabben. Die Helling ist leer: Das Boot der Station ist fort, und alle haben denselben Schluss gezogen.\n\nDoch seine beiden Riemen stehen noch im Gestell. Daneben hängt eine Sturmlaterne."
inline.world.rooms.boathouse.descriptions.revisit: "Die leere Helling und die zwei Riemen, die niemand mitnahm. Der Anleger liegt im Westen."
inline.world.rooms.boathouse.descriptions.examined: "Die Fangleine des Bootes ist noch an der Klampe belegt. Sie endet in einem glatten Schnitt. Eine Frau, die diesen Knoten neunzehn Jahre lang täglich band, hätte ihn schneller gelöst."
inline.world.rooms.cliff-path.title: "Der Klippenpfad"
inline.world.rooms.cliff-path.descriptions.firstVisit: "Der Wind lehnt sich an dich wie ein Betrunkener. Weit unten im Sund hängt ein Rauchfleck, das wird das Abendschiff sein.\n\nIm Norden duckt sich das Haus der Nebelglocke. Im Osten fällt der Pfad zum Kiesstrand ab und zu dem, was von der *Merrow* übrig ist."
inline.world.rooms.cliff-path.descriptions.revisit: "Unter dem Rauchfleck ist jetzt ein Schiff. Das Glockenhaus liegt im Norden, der Strand im Osten, der Hof im Westen."
inline.world.rooms.cliff-path.descriptions.examined: "Neben dem Pfad klafft ein Felsspalt, den die Wärter die Pfeife nennen, weil die See aus einer Höhle darunter hindurchatmet. Du legst das Ohr daran. Wasser, Wasser, und dann drei leise, gleichmäßige Klopfer."
inline.world.rooms.fog-house.title: "Das Glockenhaus"
inline.world.rooms.fog-house.descriptions.firstVisit: "Der Raum besteht größtenteils aus Glocke. An ihrem Seil wurde so lange und so heftig gezogen, dass Blut daran klebt, tief unten, etwa dort, wo ein Kind hinreicht."
inline.world.rooms.fog-house.descriptions.revisit: "Die Glocke summt im Wind vor sich hin. Der Pfad liegt im Süden."
inline.world.rooms.fog-house.descriptions.examined: "Ein Sack, ein Apfelgehäuse und ein Astloch in Höhe eines kleinen Auges. Durch das Astloch sieht man die Turmtür."
inline.world.rooms.keepers-room.title: "Die Kammer der Wärterin"
inline.world.rooms.keepers-room.descriptions.firstVisit: "Ein schmales Bett, straff wie eine Trommel. Jemand hat die Schubladen durchsucht und alles beinahe richtig zurückgelegt.\n\nAn die Fensterbank hat er nicht gedacht, wo die Wärterin mit Blick aufs Meer ihr Logbuch führte."
inline.world.rooms.keepers-room.descriptions.revisit: "Das schmale Bett und die weite Aussicht. Die Küche liegt im Osten."
inline.world.rooms.keepers-room.descriptions.examined: "Bleistiftstriche klettern den Türrahmen hinauf, jeder mit einem Datum und dem Buchstaben W. Sie beginnen vor vier Jahren auf Höhe deines Gürtels, in der Woche, als die Anna Lisle mit allen bis auf einen unterging."
inline.world.rooms.kitchen.title: "Die Küche"
inline.world.rooms.kitchen.descriptions.firstVisit: "Der Herd brennt, und der gute Stuhl ist davorgerückt. Auf die Anrichte hat jemand eine leere Ginflasche gestellt, dorthin, wo man sie nicht übersehen kann.\n\nEine niedrige Tür im Westen führt in die Kammer der Wärterin."
inline.world.rooms.kitchen.descriptions.revisit: "Die Küche ist der einzige warme Ort auf dem Felsen. Die Kammer liegt im Westen, der Hof im Osten."
inline.world.rooms.kitchen.descriptions.examined: "Zwei Schalen, zwei Löffel, zwei Becher: groß und klein. Über dem Herd hängt ein Abstinenzgelöbnis, unterschrieben von Isolde Varr und braun von zwanzig Jahren Rauch."
inline.world.rooms.landing.title: "Der Anleger"
inline.world.rooms.landing.descriptions.firstVisit: "Der Fährmann setzt dich ab und stößt sofort zurück. Über dir steht der Turm dunkel vor dem letzten Tageslicht, wie ein Schornstein, dem das Haus abhandenkam.\n\nStufen führen nach Norden zum Hof der Station. Im Osten stemmt sich ein Bootshaus gegen den Wind."
inline.world.rooms.landing.descriptions.revisit: "Die Flut hat eine weitere Stufe genommen. Der Hof liegt im Norden, das Bootshaus im Osten."
inline.world.rooms.landing.descriptions.examined: "Am Ring liegt eine schmucke blaue Barkasse, am Heck steht CRAKE & SOHN, SEEVERSICHERUNG. Auf ihren Bodenbrettern steht der Regen einer ganzen Nacht. Seit dem Morgengrauen hat es nicht geregnet."
inline.world.rooms.lantern-room.title: "Die Laterne"
inline.world.rooms.lantern-room.descriptions.firstVisit: "Du steigst in einen Raum aus lauter Abend. Die Linse ist doppelt so hoch wie du, ein gläserner Bienenkorb, der tausend kleine graue Meere birgt.\n\nIn jedem einzelnen hält das Abendschiff auf die Zähne zu."
inline.world.rooms.lantern-room.descriptions.revisit: "Das Schiff hat seine Lampen entzündet. Es sucht nach deiner."
inline.world.rooms.lantern-room.descriptions.examined: "Der Docht ist gerade gestutzt, das Glas makellos. Diese Lampe hat nicht versagt. Jemand hat den Ablasshahn geöffnet und hier gestanden, während sie verblutete."
inline.world.rooms.oil-store.title: "Das Öllager"
inline.world.rooms.oil-store.descriptions.firstVisit: "Vierzig Kannen Rüböl stehen in Reih und Glied, alle voll. Der Station hat es nie gefehlt.\n\nIm Boden ist eine Luke mit einem blanken Messingschloss. An ihren Rändern steigt kalte Luft auf, die nach Tang riecht."
inline.world.rooms.oil-store.descriptions.revisit: "Die Kannen stehen in ihren Reihen. Die Luke führt hinab, die Tür hinauf."
inline.world.rooms.oil-store.descriptions.examined: "Durch die Luke hievt man bei Ebbe Vorräte aus der Höhle. Bei Springflut läuft die Höhle bis zur Decke voll. Heute Nacht ist Springflut."
inline.world.rooms.oil-store.lockedExits.d.narration: "Das Schloss ist neu und stammt nicht vom Küstenamt. Wer es mitgebracht hat, hat noch den Schlüssel."
inline.world.rooms.sea-cave.title: "Die Meereshöhle"
inline.world.rooms.sea-cave.descriptions.firstVisit: "Die Leiter führt durchs Dunkel hinab und endet in schwarzem Wasser, das steigt.\n\nDas Klopfen ist sehr nah."
inline.world.rooms.sea-cave.descriptions.revisit: "Das Wasser steht eine Sprosse höher als vorhin. Die Leiter führt hinauf."
inline.world.rooms.sea-cave.descriptions.examined: "Ein Streifen Tang zeigt, wo die Flut letzte Nacht haltmachte, eine Handbreit unter der Decke. Heute steigt sie einen Fuß höher."
inline.world.rooms.tower-foot.title: "Der Fuß des Turms"
inline.world.rooms.tower-foot.descriptions.firstVisit: "Deine Schritte laufen dir den Turm hinauf voraus und kommen wieder herunter. Über dir windet sich eine Treppe ins Dunkel.\n\nDrei Stufen führen hinab zur Eisentür des Öllagers."
inline.world.rooms.tower-foot.descriptions.revisit: "Die Treppe windet sich hinauf, das Öllager liegt unten, der Hof im Süden."
inline.world.rooms.tower-foot.descriptions.examined: "Zwei schwarze Striche ziehen sich über den gekalkten Boden, von der untersten Stufe bis zur Tür des Öllagers. Sie liegen so weit auseinander wie zwei Absätze."
inline.world.rooms.tower-foot.lockedExits.u.narration: "Nach einer Windung ist die Treppe schwarz wie ein Stiefel, und ein Geländer gibt es nicht. Du brauchst Licht."
inline.world.rooms.tower-foot.lockedExits.d.narration: "Die Eisentür ist verschlossen. Daneben stecken zwei Nägel für Schlüssel, einer hoch, einer tief, und beide sind leer."
inline.world.rooms.watch-room.title: "Die Wachstube"
inline.world.rooms.watch-room.descriptions.firstVisit: "Neunzig Stufen. Ein Pult, ein umgestürzter Schemel und ein Becher Kakao mit Haut darauf.\n\nZwischen den Dielen blinkt etwas. Eine Leiter führt hinauf zur Laterne."
inline.world.rooms.watch-room.descriptions.revisit: "Der Schemel liegt noch, wo er fiel. Oben ist die Laterne, unten sind die neunzig Stufen."
inline.world.rooms.watch-room.descriptions.examined: "Das Uhrwerk, das die Linse dreht, ist ganz aufgezogen, und das muss man jede Stunde tun. Was die Wärterin aufhielt, kam Minuten, nachdem sie ihre Pflicht getan hatte."
inline.world.rooms.wreck-shore.title: "Der Kiesstrand"
inline.world.rooms.wreck-shore.descriptions.firstVisit: "Die *Merrow* liegt aufgerissen auf den Zähnen, einen Steinwurf weit draußen. Den ganzen Tag treibt ihre Ladung an: zweihundert Kisten, jede mit der Aufschrift FEINES PORZELLAN.\n\nEine ist vor deinen Füßen geborsten, in einem Gewirr aus Schiffsleine."
inline.world.rooms.wreck-shore.descriptions.revisit: "Weitere Kisten stupsen ans Ufer. Der Pfad liegt im Westen."
inline.world.rooms.wreck-shore.descriptions.examined: "Zweihundert Kisten Porzellan sind durch die Brandung gegangen, und am ganzen Strand liegt keine einzige Scherbe."
inline.world.rooms.yard.title: "Der Hof der Station"
inline.world.rooms.yard.descriptions.firstVisit: "Gekalkte Mauern, eine Reihe Lauch und sechs Hennen, die nicht gefüttert wurden und wollen, dass du es weißt.\n\nDie Turmtür liegt im Norden. Aus dem Häuschen im Westen steigt ein Rauchfaden, und nach Osten führt ein Pfad die Klippe entlang."
inline.world.rooms.yard.descriptions.revisit: "Die Hennen folgen dir ein Stück, ohne Hoffnung. Der Turm liegt im Norden, das Häuschen im Westen, der Klippenpfad im Osten, der Anleger im Süden."
inline.world.rooms.yard.descriptions.examined: "Die Schwelle ist gescheuert, das Messing blank, und die Wäsche von gestern hängt nach Größe geordnet. Nichts hier stammt von jemandem, der fortwollte."
inline.world.items.crate-slat.short: Kistenlatte
inline.world.items.crate-slat.long: "Ein Frachtbrief ist darangeheftet: „Porzellan, 200 Kisten. Versichert für neuntausend Pfund. In meiner Gegenwart verpackt und versiegelt, L. Crake.“\n\nDie Kiste, von der sie stammt, war voller Strandsteine, von einem anderen Strand."
inline.world.items.cuff-link.short: "silberner Manschettenknopf"
inline.world.items.cuff-link.long: "Er wurde herausgerissen, denn ein Faden gutes Leinen hängt noch daran. Eingraviert ist ein kleiner, langbeiniger Vogel. Du verstehst wenig von Vögeln, aber eine Ralle erkennst du, und du weißt, wie sie auf Englisch heißt: Crake."
inline.world.items.gin-bottle.short: "leere Ginflasche"
inline.world.items.gin-bottle.long: "Der Korken wurde einmal gezogen, sauber, von jemandem mit einem guten Korkenzieher. Die Flasche riecht nach Gin. Der Ausguss auch."
inline.world.items.heaving-line.short: Wurfleine
inline.world.items.heaving-line.long: "Zehn Faden gutes Manilatau von der *Merrow*, mit einem beschwerten Wurfknoten am Ende. Es ist das einzig Ehrliche, was sie an Bord hatte."
inline.world.items.logbook.short: "Logbuch der Station"
inline.world.items.logbook.long: "Neunzehn Jahre Wetter in kleiner, aufrechter Schrift. Der letzte Eintrag lautet:\n\n„9.40. Wind SW 4, Regen. Blaue Barkasse am Anleger. Wieder Mr C., und er hat sein Angebot verdoppelt. Habe ihm gesagt, dass ich das Licht nicht verkaufen kann, weil es mir nicht gehört. Wick ins Glockenhaus geschickt; er soll niemandem trauen, der ihm nicht dieses Buch zeigt.“"
inline.world.items.oil-can.short: "Kanne Lampenöl"
inline.world.items.oil-can.long: "Zwei Gallonen Rüböl: genug, um die große Lampe bis zum Morgen brennen und dich jede der neunzig Stufen spüren zu lassen."
inline.world.items.storm-lantern.short: Sturmlaterne
inline.world.items.storm-lantern.long: "Verbeult, gefüllt und zum Anzünden bereit, wie alles, was die Wärterin in ihrer Obhut hatte. Dir würde sie eine Treppe zeigen. Einem Schiff kein Riff."
inline.world.items.telegram.short: Telegramm
inline.world.items.telegram.long: "HARROW SOUND LETZTE NACHT DUNKEL STOP MERROW VERLOREN STOP WAERTERIN VARR VERMISST VERMUTLICH BETRUNKEN STOP VERSICHERUNGSAGENT SETZT HEUTE FRUEH UEBER STOP FEUER WIEDERHERSTELLEN UND BERICHTEN\n\nJemand im Küstenamt hat für das Wort BETRUNKEN extra bezahlt."
inline.world.encounters.agent.title: "Mr Crake"
inline.world.encounters.agent.phases.affable.description: "Ein rosiger, behaglicher Mann wärmt sich die Füße, eine Hand im Rock verborgen. „Lucius Crake, für die Versicherer. Eine traurige Sache. Ich habe alles aufgeschrieben, Inspektor, Sie brauchen nur zu unterzeichnen.“"
inline.world.encounters.agent.phases.rattled.description: "Crake hat ein Bündel Banknoten auf den Bericht gelegt. „Ein Betrug, mag sein. Aber dazu brauchte es einen dunklen Leuchtturm, Inspektor, und ich war im Leben nie auf diesem Turm.“"
inline.world.encounters.agent.onFailed.narration: "Er hält dir so höflich die Tür auf, dass du im Hof stehst, ehe du es merkst."
inline.world.encounters.agent.defaultWrongVerbNarration: "Er wartet lächelnd darauf, dass du etwas vorweist."
inline.world.encounters.great-lamp.title: "Die große Lampe"
inline.world.encounters.great-lamp.phases.dry.description: "Im Herzen der Linse ist die große Lampe trocken wie ein Zwieback."
inline.world.encounters.great-lamp.phases.filled.description: "Die Lampe ist bereit. Brennt sie erst, muss jemand bleiben und bis zum Morgen das Uhrwerk aufziehen. Was du auf diesem Felsen nicht getan hast, bleibt dann ungetan."
inline.world.encounters.great-lamp.defaultWrongVerbNarration: "Die Lampe bleibt dunkel."
inline.world.encounters.keeper.title: "Isolde Varr"
inline.world.encounters.keeper.phases.knocking.description: "Stein auf Stein, dreimal, dann eine Pause. Darin liegt die Geduld eines Menschen, der neunzehn Jahre lang stündlich eine Uhr aufgezogen hat."
inline.world.encounters.keeper.phases.stranded.description: "Zwanzig Fuß Wasser liegen zwischen dir und der Wärterin, und ihr Sims ist überspült."
inline.world.encounters.keeper.defaultWrongVerbNarration: "Das Wasser klatscht an die Decke und verschluckt es."
inline.world.encounters.pupil.title: Wick
inline.world.encounters.pupil.phases.hiding.description: "Unter dem Rand der Glocke stehen zwei Stiefel in Kindergröße. „Geh weg“, sagt die Glocke."
inline.world.encounters.pupil.phases.talking.description: "Wick steht sehr gerade, wie einer, der beschlossen hat, später zu weinen."
inline.world.encounters.pupil.defaultWrongVerbNarration: "Die Glocke schweigt."
inline.world.endings.the-lamp-alone.title: "Nur die Lampe"
inline.world.endings.the-lamp-alone.narration: "Der Strahl schwingt über den Sund, und das Schiff dreht von den Zähnen ab. Sechzig Menschen essen weiter zu Abend.\n\nJede Stunde ziehst du das Uhrwerk auf. In der Stille dazwischen bemerkst du ein Geräusch, das durch den Stein des Turms heraufdringt: dreimal Klopfen, Pause, dreimal Klopfen, Pause. Du nimmst an, es ist die See.\n\nKurz nach Mitternacht, auf dem Scheitel der Flut, hört es auf.\n\nDas Küstenamt schickt dir ein Dankschreiben. Du hast es nie zu Ende lesen können."
inline.world.endings.the-report.title: "Der Bericht"
inline.world.endings.the-report.narration: "Mr Crake fährt dich in der blauen Barkasse heim und leiht dir seine Decke. Achteraus hat jemand Kleines begonnen, die Nebelglocke zu läuten, und hält die ganze Nacht durch. Damit und mit Glück kommt das Schiff hindurch.\n\nDie Versicherer zahlen neuntausend Pfund. Der Name Isolde Varr wird jedes Jahr den neuen Wärtern zur Warnung verlesen.\n\nViel später schöpfst du an einem nassen Morgen dein eigenes Boot aus. Dir fällt all der Regen in seiner Barkasse ein, an einem Tag, an dem es nicht geregnet hatte, und du setzt dich hin."
inline.world.endings.two-lights.title: "Zwei Lichter"
inline.world.endings.two-lights.narration: "Der Strahl schwingt über den Sund. Das Schiff stutzt, überlegt sich das mit den Zähnen anders und gleitet mit leuchtenden Fenstern vorbei. Niemand an Bord blickt auf. Daran, sagt die Wärterin, erkennt man, dass es ordentlich gemacht wurde.\n\nSie ist mit gebrochenem Arm neunzig Stufen gestiegen, um dir zu sagen, dass deine Flamme rußt. Wick zieht das Uhrwerk auf. Tief unten in der Speisekammer macht Mr Crake den Zwiebeln ein Angebot.\n\nIm Morgengrauen gibt sie dir das Logbuch, weil sie nicht schreiben kann. Du trägst Wind und Wetter ein und fragst, was noch.\n\n„Lichter in Ordnung“, sagt sie. Sie sieht den Jungen an, der am warmen Messing schläft. „Alle beide.“"
inline.world.encounters.agent.phases.affable.ask.label: "Fragen, was geschah"
inline.world.encounters.agent.phases.affable.ask.narration: "„Der Trunk“, sagt er. „Sie ließ das Öl ausgehen, sah, was sie angerichtet hatte, und ruderte davon. Ich bin heute um neun übergesetzt und fand alles genau so vor. Nein, auf dem Turm war ich nicht. Meine Knie.“"
inline.world.encounters.agent.phases.affable.accuse.label: "Ihn einen Lügner nennen"
inline.world.encounters.agent.phases.affable.accuse.narration: "„Mit welchen Beweisen?“, fragt er, ehrlich interessiert. Du stellst fest, dass du nur ein Gefühl hast."
inline.world.encounters.agent.phases.affable.show.crate-slat.label: "Ihm den Frachtbrief zeigen"
inline.world.encounters.agent.phases.affable.show.crate-slat.narration: "Er liest seinen eigenen Namen zweimal. „Steine“, sagt er. „Du liebe Zeit. Man wird von Packern so oft getäuscht.“ Er nimmt die Füße vom Kamingitter."
inline.world.encounters.agent.phases.affable.sign.label: "Seinen Bericht unterschreiben"
inline.world.encounters.agent.phases.affable.sign.narration: "Die Feder ist schon eingetaucht. Es ist eine sehr gute Feder."
inline.world.encounters.agent.phases.rattled.show.cuff-link.label: "Ihm den Manschettenknopf zeigen"
inline.world.encounters.agent.phases.rattled.show.cuff-link.narration: "Du bittest, die Hand zu sehen, die er im Rock hält. Die Manschette hängt offen.\n\n„Sie ist gestürzt“, sagt er. „Ich wollte sie nur eine Stunde aus dem Weg haben. Und dann hätte sie geredet, und die Flut würde ja …“ Er verstummt. Er legt einen kleinen Messingschlüssel auf den Tisch, und du sperrst ihn zu den Zwiebeln in die Speisekammer."
inline.world.encounters.agent.phases.rattled.sign.label: "Das Geld nehmen und unterschreiben"
inline.world.encounters.agent.phases.rattled.sign.narration: "Die Feder ist schon eingetaucht. Es ist eine sehr gute Feder."
inline.world.encounters.great-lamp.phases.dry.fill.label: "Die Lampe füllen"
inline.world.encounters.great-lamp.phases.dry.fill.narration: "Du schließt den Ablasshahn und gießt. Der Docht färbt sich von unten her dunkel."
inline.world.encounters.great-lamp.phases.filled.light.label: "Die Lampe entzünden"
inline.world.encounters.great-lamp.phases.filled.light.narration: "Du hältst einen Span an die Sturmlaterne und den Span an den Docht. Einen Augenblick ist es nur eine kleine Flamme. Dann greift die Linse nach ihr."
inline.world.encounters.keeper.phases.knocking.raise.storm-lantern.label: "Die Laterne heben"
inline.world.encounters.keeper.phases.knocking.raise.storm-lantern.narration: "Auf einem Sims ganz hinten unter der Decke schließt eine grauhaarige Frau die Augen vor dem Licht. „Sie sind vom Amt“, sagt sie. „Brennt meine Lampe?“"
inline.world.encounters.keeper.phases.stranded.call.label: "Ihr zurufen, sie solle schwimmen"
inline.world.encounters.keeper.phases.stranded.call.narration: "„Mit diesem Arm? Holen Sie ein Seil, Inspektor. Am Strand wird es genug geben, wenn das Schiff dort aufgelaufen ist, wo ich es gehört habe.“"
inline.world.encounters.keeper.phases.stranded.throw.heaving-line.label: "Ihr die Leine zuwerfen"
inline.world.encounters.keeper.phases.stranded.throw.heaving-line.narration: "Sie legt sich die Leine um die Hüfte, bindet einhändig einen Palstek und tritt vom Sims wie von einem Bordstein. Du holst ein, bis sie die Leiter hat.\n\n„Danke“, sagt sie. „Öl. Sofort.“"
inline.world.encounters.pupil.phases.hiding.show.telegram.label: "Ihm deinen Befehl zeigen"
inline.world.encounters.pupil.phases.hiding.show.telegram.narration: "Eine Hand holt das Telegramm herein und wirft es gleich darauf zerknüllt hinaus. „Hat sie nie. Und ein Telegramm kann jeder haben. Sie hat gesagt, es muss das Buch sein, und das Buch ist da, wo sie aufs Meer schaut.“"
inline.world.encounters.pupil.phases.hiding.show.logbook.label: "Ihm das Logbuch zeigen"
inline.world.encounters.pupil.phases.hiding.show.logbook.narration: "Es bleibt lange still, und in der Stille fährt ein Finger die Zeilen entlang. Dann kriecht ein Junge von etwa neun Jahren hervor, beide Hände mit Lappen umwickelt."
inline.world.encounters.pupil.phases.talking.ask.label: "Fragen, was er gesehen hat"
inline.world.encounters.pupil.phases.talking.ask.narration: "„Zwei sind in den Turm, und das Licht ging aus, und einer kam raus. Ich hab geläutet und geläutet, aber das Schiff kam, als ob es wollte. Ich hab einen eigenen Schlüssel zum Lager, ich hab mich nur nicht über den Hof getraut.“\n\nEr sieht dich an und misst dich an Mr Crake. Dann läuft er voraus, um die Eisentür aufzuschließen."
inline.world.actionLabels.take: "Nehmen: {item}"
inline.world.actionLabels.examine: "Untersuchen: {item}"
inline.world.actionLabels.look: Umsehen
inline.world.actionLabels.n: "Nach Norden"
inline.world.actionLabels.s: "Nach Süden"
inline.world.actionLabels.e: "Nach Osten"
inline.world.actionLabels.w: "Nach Westen"
inline.world.actionLabels.u: Hinauf
inline.world.actionLabels.d: Hinab
mystery.menu: Kriminalfall
mystery.title: Titelbild
mystery.restart: "Neu beginnen"
mystery.give_up: "Diese Ermittlung aufgeben und neu beginnen?"
mystery.carried: "Du trägst"
mystery.examine: "Untersuchen: {item}"
mystery.rock: "Der Felsen"
mystery.chart: "Eine Karte der {seen} von {all} Orten, die du gesehen hast"
mystery.actions: Aktionen
mystery.exits: Ausgänge
mystery.go: "Gehen: {way}"
mystery.north: Nord
mystery.south: Süd
mystery.east: Ost
mystery.west: West
mystery.up: hinauf
mystery.down: hinab
mystery.end: Ende
mystery.again: "Noch einmal"
mystery.back: "Zurück zum Titelbild"
