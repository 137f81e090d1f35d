about: The draft was saved on Windows
tree: ../trees/ready
files:
  letters/harbor/draft.md: "\ufeffDear Marta,\r\n\r\nInvoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.\r\n\r\nRegards,\r\nDaniel\r\n"
expect:
  ok: true
