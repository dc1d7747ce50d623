- id: mapkit
  name: mapkit validate
  description: Check that text-adventure maps can be won.
  entry: mapkit validate
  language: node
  files: '(^|/)maps/.*\.(json[c5]?|ya?ml|ifm|trizbort|twee|tw|html?)$'
  exclude: '(^|/)mapkit\.config\.json$'
  # One process, so that --max-warnings counts over all the files.
  require_serial: true
