"""The house rules, topic by topic. Every module here has, in this order:

- `HEADING`, under which a form shows the topic;
- `Options`, its fields of `Rules`, each with all that is said of it;
- `clashes`, the combinations that cannot be played. Each names every option that could mend it,
  the likeliest culprit first;
- its sentences on the rule sheet, which `sheet.py` puts in order.

The functions take the rules of one round, in which each option is within its own range.
"""
