translation-file:
  de.po: |
    msgid "Go in.
translation-damaged:
  docs/wiki/cave.md: Press {{key.use}}.
  de.po: |
    msgctxt "cave#"
    msgid "Press {{key.use}}."
    msgstr "Drücke {{taste.nutzen}}."
translation-skipped:
  docs/wiki/cave.md: Do not go in.
  de.po: |
    msgctxt "cave#"
    msgid "Go in."
    msgstr "Geh hinein."
