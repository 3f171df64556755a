package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"sigs.k8s.io/yaml"

	"upgradehealth.io/upgradehealth/test/fixture"
)

const gatherSize = 2_000_000_000

func benchFiles(ctx context.Context) error {
	dir, err := os.MkdirTemp("", "upgradehealth-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }() // It is in the system's temporary folder.
	folder, archive := filepath.Join(dir, "must-gather"), filepath.Join(dir, "must-gather.tar.gz")
	if err := writeGather(folder); err != nil {
		return err
	}
	if err := exec.CommandContext(ctx, "tar", "-czf", archive, "-C", dir, "must-gather").Run(); err != nil {
		return err
	}
	fmt.Println("A must-gather of 2 GB with 20,000 copied CSVs")
	return errors.Join(
		measure("check, from the folder", runs, func() (sample, error) { return toTheEnd(exec.CommandContext(ctx, *binary, "check", folder)) }),
		measure("check, from the tar.gz", runs, func() (sample, error) { return toTheEnd(exec.CommandContext(ctx, *binary, "check", archive)) }),
		measure("decoding each YAML file in full", 1, func() (sample, error) { return toTheEnd(exec.CommandContext(ctx, os.Args[0], "decode-all", folder)) }),
	)
}

func writeGather(folder string) (err error) {
	size := 0
	write := func(name string, data []byte) {
		name, size = filepath.Join(folder, name), size+len(data)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, data, 0o644))
	}
	c, csvs := tenGlobalOperators()
	for name, data := range c.MustGather() {
		write(name, data)
	}
	for _, csv := range csvs {
		template := copyOf(csv, "NAMESPACE")
		name, data := fixture.GatherPath(template), fixture.YAML(fixture.JSON(template))
		for i := 0; i < 2000 && err == nil; i++ {
			namespace := fmt.Append(nil, "team-", i)
			write(string(bytes.Replace([]byte(name), []byte("NAMESPACE"), namespace, 1)), bytes.Replace(data, []byte("NAMESPACE"), namespace, 1))
		}
	}
	var log []byte
	for r := rand.New(rand.NewPCG(1, 2)); len(log) < 4<<20; {
		log = fmt.Appendf(log, "%s I0301 controller.go:%d] synced team-%d/object-%x in %dms\n",
			c.Now.Add(time.Duration(len(log))*time.Microsecond).Format(time.RFC3339Nano), r.IntN(900), r.IntN(2000), r.Uint32(), r.IntN(500))
	}
	for i := 0; size < gatherSize && err == nil; i++ {
		write(fmt.Sprintf("%s/namespaces/team-%d/pods/app/app/app/logs/current.log", fixture.GatherImage, i), log)
	}
	return err
}

// decodeAll is the plain way to read a must-gather.
func decodeAll(folder string) error {
	return filepath.WalkDir(folder, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".yaml" {
			return err
		}
		data, err := os.ReadFile(name)
		if err == nil {
			_, err = yaml.YAMLToJSON(data)
		}
		return err
	})
}
