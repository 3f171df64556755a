#!/usr/bin/env bash
# Prints a folder that holds etcd, kube-apiserver and kubectl, and gets them first if need be.
# With the argument "controllers", does so for kube-controller-manager and kube-scheduler, which need micromamba.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
version=1.34
cache=$root/bin/control-plane

holds_all() { [[ -x $1/etcd && -x $1/kube-apiserver && -x $1/kubectl ]]; }

conda_install() {
  command -v micromamba >/dev/null || return
  local prefix=$1
  shift
  echo "Getting $* from conda-forge" >&2
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
}

if [[ ${1:-} == controllers ]]; then
  # setup-envtest has neither. They get a folder of their own then, since servers may be running from the cache.
  for folder in ${KUBEBUILDER_ASSETS:+"$KUBEBUILDER_ASSETS"} "$cache/bin" "$cache-controllers/bin"; do
    if [[ -x $folder/kube-controller-manager && -x $folder/kube-scheduler ]]; then
      echo "$folder"
      exit
    fi
  done
  if ! conda_install "$cache-controllers" "kubernetes-server=$version"; then
    echo "Cannot get kube-controller-manager and kube-scheduler. Install micromamba, or put them in KUBEBUILDER_ASSETS." >&2
    exit 1
  fi
  echo "$cache-controllers/bin"
  exit
fi

if [[ -n ${KUBEBUILDER_ASSETS:-} ]]; then
  if ! holds_all "$KUBEBUILDER_ASSETS"; then
    echo "KUBEBUILDER_ASSETS is $KUBEBUILDER_ASSETS, which lacks etcd, kube-apiserver or kubectl" >&2
    exit 1
  fi
  echo "$KUBEBUILDER_ASSETS"
  exit
fi

from_conda_forge() { conda_install "$cache" etcd "kubernetes-server=$version" "kubernetes-client=$version"; }

from_setup_envtest() {
  echo "Getting etcd and Kubernetes $version with setup-envtest" >&2
  local assets
  assets=$(go -C "$root/hack/tools" tool setup-envtest use "$version" --bin-dir "$root/bin/envtest" -p path) || return
  rm -rf "$cache" && mkdir -p "$cache" && ln -s "$assets" "$cache/bin"
}

if ! holds_all "$cache/bin" && ! from_conda_forge && ! from_setup_envtest; then
  echo "Cannot get a control plane. Set KUBEBUILDER_ASSETS to a folder with etcd, kube-apiserver and kubectl." >&2
  exit 1
fi
echo "$cache/bin"
