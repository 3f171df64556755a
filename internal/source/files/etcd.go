package files

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"upgradehealth.io/upgradehealth/internal/snapshot"
	"upgradehealth.io/upgradehealth/internal/text"
)

// etcdInfo is what etcdctl printed into the files of etcd_info.
type etcdInfo struct {
	health []struct {
		Endpoint string `json:"endpoint"`
		Health   bool   `json:"health"`
		Error    string `json:"error"`
	}
	Members []struct {
		ID         uint64   `json:"ID"`
		Name       string   `json:"name"`
		ClientURLs []string `json:"clientURLs"`
	} `json:"members"`
	Alarms []struct {
		MemberID uint64 `json:"memberID"`
		Alarm    int    `json:"alarm"`
	} `json:"alarms"`
}

var etcdAlarms = map[int]string{1: "NOSPACE", 2: "CORRUPT"}

// read takes what it can from a file. With a sick etcd, the JSON lies among etcdctl's own warnings, or is missing.
func (e *etcdInfo) read(data []byte) {
	for len(data) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(data))
		switch data[0] {
		case '[':
			_ = decoder.Decode(&e.health)
		case '{':
			_ = decoder.Decode(e)
		}
		data = data[len(firstLine(data)):]
	}
}

// etcdEndpoints leaves out the unixs endpoints, which a healthy cluster lists as unhealthy.
func etcdEndpoints(files []*reading) (endpoints []snapshot.Object) {
	var info etcdInfo
	for _, r := range files {
		if data, err := r.load(); err == nil {
			info.read(toUTF8(data))
		}
	}
	problems, members := map[string][]string{}, map[string]string{}
	var urls []string
	for _, h := range info.health {
		urls = append(urls, h.Endpoint)
		if !h.Health {
			problems[h.Endpoint] = []string{cmp.Or(h.Error, "it failed its health check")}
		}
	}
	for _, member := range info.Members {
		for _, url := range member.ClientURLs {
			members[url] = member.Name
			for _, alarm := range info.Alarms {
				name := etcdAlarms[alarm.Alarm]
				if alarm.MemberID == member.ID && name != "" && !strings.Contains(strings.Join(problems[url], " "), name) {
					urls, problems[url] = append(urls, url), append(problems[url], "alarm "+name)
				}
			}
		}
	}
	for _, url := range slices.DeleteFunc(text.Set(urls), func(url string) bool { return strings.HasPrefix(url, "unix") }) {
		endpoints = append(endpoints, &snapshot.EtcdEndpoint{
			Meta:    snapshot.Meta{Input: snapshot.EtcdEndpoints.Input, Name: text.Clip(text.Line(url), 253)},
			Member:  text.Clip(text.Line(members[url]), 253),
			Problem: text.Clip(strings.Join(problems[url], "; "), 1024),
		})
	}
	return endpoints
}
