# handoff run examples/spec.yaml
task: Write small helpers for invoices.
file: invoices.py
check: python3 -m compileall -q invoices.py
specification:
  - name: gross
    description: The price in cents with VAT added, rounded half up to a cent.
    input:
      type: object
      properties: {cents: {type: integer}, percent: {type: integer}}
      required: [cents, percent]
    output: {type: integer}
    examples:
      - {input: {cents: 1000, percent: 19}, output: 1190}
      - {input: {cents: 250, percent: 19}, output: 298}
