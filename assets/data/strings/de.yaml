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
  ambush: Warte im Busch, bis sie dir den Rücken zukehren.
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

hints:
  help: Neugierig? Nutze {{key.help}} und wähle dann etwas aus.
  kit: Gefundene Ausrüstung legst du sofort an, wenn ihr Platz frei ist.
  spotted: Entdeckt! Kämpfe, oder bleib außer Sicht, bis er aufgibt.
  sprint_noise: Der Ring sind deine Schritte. Sprinten ist laut.
  low_health: Du bist schwer verletzt. Geh auf Abstand und nutze {{key.heal}}.
  storm: Im Süden zieht ein Sturm auf. Bleib vor ihm.
  in_storm: Der Sturm zerrt an dir. Lauf nach Norden!
  quake: Jeder dritte Schlag ist ein Beben. Roll hindurch.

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

reasons:
  cannot_hunt: Du bist zu müde, oder es gibt nichts mehr zu jagen.
  pursued: Nicht, solange dich etwas verfolgt.
  no_poultice: Du hast keinen Umschlag.
  need_resin: Du brauchst {{data.survival.beacon.resin}} Klumpen Harz.

item:
  worn_knife: Altes Messer
  whisper_dagger: Flüsterdolch
  oak_bow: Eichenbogen
  leaf_cuirass: Blattharnisch
  ironwood_vest: Eisenholzweste
  fawn_boots: Kitzstiefel

fields:
  { damage: Schaden, reach: Reichweite, backstab: Hinterhalt, armor: Rüstung, haste: Eile, hush: Stille }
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
  mystery: The Lamp at Harrow Sound
  mystery_note: Ein Kriminalfall aus einem Obsidian-Vault, auf Englisch
  trials_note: Sieben kurze Lektionen im Überleben
  expedition_note: Zwei Karten, drei Bedürfnisse und ein Feuer
  stages: Beliebige Prüfung
  reset: Fortschritt löschen
  reset_confirm: Wirklich alles löschen?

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

loadout:
  title: Ausrüstung
  worn: Angelegt
  stash: Vorrat
  nothing: Noch ist hier nichts.
  equip: Anlegen
  descend: Hinabsteigen

# The words of Waylore's own elements.
ui:
  close: Schließen
  dismiss: Ausblenden
  loading: Lädt …
  loadFailed: Das ließ sich nicht laden.
  retry: Noch einmal
  untranslated: "Diese Seite ist noch nicht übersetzt. Sprache: {language}."
  unread: Ungelesen
  wiki: Feldbuch
  back: Zurück
  forward: Vor
  contents: Inhalt
  search: Suchen
  results: "Treffer: {count}"
  noResults: Nichts gefunden.
  corrected: Gesucht wurde nach „{query}“.
  notTranslated: Nicht übersetzt
  uncategorised: Allgemein
  completion: "{unlocked} von {total} entdeckt"
  related: Verwandt
  backlinks: Hierher verweisen
  refused: Das geht gerade nicht.
  journal: Tagebuch
  noEntries: Noch ist hier nichts.
  all: Alle
  markAllRead: Alles gelesen
  help: Hilfe
  helpHint: Wähle etwas, um darüber zu lesen.
  hint: Hinweis
  unlocked: Freigeschaltet
  learnMore: Mehr dazu
  notSaving: Dein Fortschritt wird nicht gespeichert.
  saveFailed: Der Speicher ist voll oder nicht erreichbar. Was du ab jetzt tust, geht beim Verlassen verloren.
  saveUnread: Dein Spielstand ist nicht erreichbar. Was du ab jetzt tust, geht beim Verlassen verloren.
  saveConflict: Ein anderes Spiel wurde gespeichert, vielleicht in einem anderen Tab. Wähle, welches du weiterspielst. Das andere wird beiseitegelegt und lässt sich zurückholen.
  saveDamaged: Dein Spielstand ist beschädigt. Du kannst dieses Spiel behalten; der beschädigte wird beiseitegelegt.
  saveNewer: Dein Spielstand stammt aus einer neueren Version. Aktualisiere das Spiel, oder behalte dieses und lege ihn beiseite.
  tryAgain: Noch einmal versuchen
  keepThis: Dieses Spiel behalten
  loadOther: Das andere laden
  saveAnyway: Trotzdem speichern
  saveAnywayWarning: Das überschreibt einen vorhandenen Spielstand und lässt sich nicht rückgängig machen.
  saving: Dein Fortschritt wird gespeichert.
  setAside: "Ein anderes Spiel wurde beiseitegelegt: {time}."
  bringBack: Zurückholen
  download: Herunterladen
  delete: Löschen
  deleteWarning: Jenes Spiel löschen? Das lässt sich nicht rückgängig machen.
  cancel: Abbrechen
  collapse: Weniger zeigen
  expand: Mehr zeigen
  health: Zustand der Inhalte
  healthy: Keine Probleme
  articles: Artikel
  encounters: Begegnungen
  stages: Prüfungen
  errors: Fehler
  warnings: Warnungen
  category:
    { Tutorial: Anleitung, Discovery: Entdeckung, Decision: Entscheidung, Objective: Ziel, Warning: Warnung }
