choices:
  fill: Fill the flask
  pass: Walk on
