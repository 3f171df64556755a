- id: config-map-unparsed
  kinds: [ClusterOperator, Pod]
  pattern: '(?is)(?:invalid|pars\w+|unmarshal\w*|decod\w+|malformed)[^\n]{0,40}config ?map "?(?:[a-z0-9-]+/)?(?P<name>[a-z0-9][a-z0-9.-]*[a-z0-9])"?:.*(?:yaml: |json: |unmarshal|unknown field)'
  example: 'FooControllerDegraded: invalid format of ConfigMap foo-config: yaml: unmarshal errors: line 1: field Level not found in type foo.Config'
  role: cause
  meaning: ConfigMap ${name} has a key or a value that this version does not accept. Newer versions often refuse a misspelt key that older ones ignored.
  futile: true
  steps:
  - inspect: Find it
    run: ['oc get configmaps -A --field-selector=metadata.name=${name}']
  - change: Correct or remove the key that the message quotes in ConfigMap ${name}; keys are case-sensitive
    cost: the component takes the corrected setting, and may restart
  source: go-yaml/yaml decode.go

- id: config-unparsed
  kinds: [ClusterOperator, Pod]
  pattern: 'yaml: (?:unmarshal errors|line \d+)|json: (?:unknown field|cannot unmarshal)|error converting YAML to JSON'
  example: 'FooControllerDegraded: cannot load settings: yaml: line 4: did not find expected key'
  role: wrapper
  meaning: It cannot parse a piece of its configuration. Newer versions often refuse a misspelt or removed key that older ones ignored.
  steps:
  - change: Correct or remove the key or line that the message quotes, in the ConfigMap, Secret or custom resource that configures this component
    cost: the component takes the corrected setting, and may restart
  source: go-yaml/yaml decode.go

- id: config-proxy-refuses-host
  kinds: [Pod, Node, ClusterOperator, ClusterVersion, ClusterCatalog, ClusterExtension]
  pattern: '(?:Get|Head|Post) "?https://(?P<host>[\w.-]+)[^\s"]*"?: (?:Forbidden|URLBlocked|Access Denied)\b'
  example: 'Failed to pull image "registry.example.com/a@sha256:aa": parsing image configuration: Get "https://cdn.example.com/blobs/aa": Forbidden'
  role: cause
  meaning: The proxy refuses to connect to ${host}. A registry sends its downloads to other hosts than its own, and those must be allowed too.
  futile: true
  steps:
  - inspect: See which proxy the cluster uses, and what goes round it
    run: ['oc get proxy/cluster -o jsonpath=''{.status}''']
  - change: Have ${host} added to the allow list of the proxy or firewall
    cost: none to the cluster
  - change: if that host is inside your network, add it to spec.noProxy of proxy/cluster
    mode: alternative
    cost: every node is drained and reboots in turn
  source: golang/go src/net/http/transport.go
