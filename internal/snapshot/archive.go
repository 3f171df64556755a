package snapshot

// What only a must-gather has. The file reader makes these objects itself.
var (
	// ContainerLogs are asked for by namespace and pod.
	ContainerLogs = declare[*ContainerLog](Input{Kind: "ContainerLog", Namespaced: true, Refresh: evidenceRefresh, ArchiveOnly: true}, nil)
	// EtcdEndpoints come from etcd_info.
	EtcdEndpoints = declare[*EtcdEndpoint](Input{Kind: "EtcdEndpoint", Refresh: evidenceRefresh, ArchiveOnly: true}, nil)
)

// SavedLogs stands for a pod's logs where Snapshot.SavedFile takes a resource.
const SavedLogs = "pods/log"

// ContainerLog is the end of one container's log. It has its pod's name.
type ContainerLog struct {
	Meta
	Container string
	// Previous is set for the run before the last restart.
	Previous bool
	// Path is where the file lies in the archive.
	Path string
	// Tail is its last whole lines.
	Tail string
}

// EtcdEndpoint is what etcdctl said of one member. Its name is the endpoint's URL.
type EtcdEndpoint struct {
	Meta
	// Member is the member's name, which is its node's, if that is known.
	Member string
	// Problem is empty for a healthy endpoint. It has the health check's error, and any alarm such as NOSPACE.
	Problem string
}
