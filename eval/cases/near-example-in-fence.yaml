about: An unticked example inside a fence is not an item
tree: ../trees/ready
files:
  letters/harbor/release.md: |
    - [x] Read

    ```
    - [ ] An item looks like this
    ```
expect:
  ok: true
