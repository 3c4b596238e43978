frontmatter-unreadable:
  well.md: |
    ---
    id: well
    The well is dry.
frontmatter-unquoted:
  well.md: |
    ---
    title: Act Two: The Well
    ---
page-unreadable:
  well.md: |
    >>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>> Deep.
html-dropped:
  well.md: |
    <b onclick="drink()">Drink</b>
duplicate-anchor:
  well.md: |
    ## Water {#water}
    ## More water {#water}
comment-unclosed:
  well.md: |
    %% Hide the key here.
snippet-missing:
  well.md: |
    --8<-- "warning.md"
marks-shown:
  well.md: |
    <center>**Deep** water</center>
syntax-unsupported:
  well.md: |
    ```mermaid
    pie
      "Water": 1
    ```
math-unreadable:
  well.md: |
    The well is $\frac{1}{$ deep.
diagram-unreadable:
  well.md: |
    ```mermaid
    graph LR
      Camp -->
    ```
