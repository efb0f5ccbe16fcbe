# packaging/build stages the files, and defines `staged`, `sigtail_version` and `revision`.
# The scripts use no systemd macros, so that the package can be built on any distribution.

%global debug_package %{nil}
%global __os_install_post %{nil}
%global _build_id_links none
%global _binary_payload w6.gzdio

Name: sigtail
Version: %{sigtail_version}
Release: %{revision}
Summary: Diagnose known failures in Kubernetes and OpenShift node logs
License: Apache-2.0
Packager: The sigtail maintainers
Recommends: ca-certificates

%description
sigtail follows a node's journal and log files, or replays a support bundle,
and says which known failure is happening, why, and what to do about it.

%install
cp -a "%{staged}/." "%{buildroot}"

%post
if [ "$1" -eq 1 ] && command -v systemctl >/dev/null; then
  systemctl --no-reload preset sigtail.service || :
fi

%preun
if [ "$1" -eq 0 ] && command -v systemctl >/dev/null; then
  systemctl --no-reload disable sigtail.service || :
  [ ! -d /run/systemd/system ] || systemctl stop sigtail.service || :
fi

%postun
if [ -d /run/systemd/system ]; then
  systemctl daemon-reload || :
  [ "$1" -eq 0 ] || systemctl try-restart sigtail.service || :
fi

%files
%defattr(-,root,root,-)
/usr/bin/sigtail
/usr/bin/kubectl-sigtail
/usr/lib/systemd/system/sigtail.service
%dir /etc/sigtail
%dir /etc/sigtail/signatures.d
%config(noreplace) /etc/sigtail/sigtail.yaml
/usr/share/bash-completion/completions/sigtail
/usr/share/fish/vendor_completions.d/sigtail.fish
/usr/share/zsh/site-functions/_sigtail
%doc /usr/share/man/man1/sigtail*.1.gz
%doc /usr/share/doc/sigtail
%license /usr/share/licenses/sigtail
