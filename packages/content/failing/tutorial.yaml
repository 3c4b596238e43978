endless-step:
  assets/data/tutorial/1.yaml: |
    id: first
    steps: [{ text: Move. }, { text: Leave. }]
