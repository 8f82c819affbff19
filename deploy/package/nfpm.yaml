# scripts/dist.sh fills ${ROOT} and sets the variables.
name: trunkline
version: ${VERSION}
version_schema: none
arch: ${ARCH}
section: comm
maintainer: Trunkline
license: Apache-2.0
description: |
  Voice and telephony gateway for contact centres
  Answers calls and chats with AI agents, and hands them to people.
depends: ["libc6 (>= 2.28)", libstdc++6, ca-certificates, espeak-ng, adduser]
suggests: [tesseract-ocr]
contents:
  - {src: "${ROOT}/bin/trunkline", dst: /usr/bin/trunkline, expand: true}
  - {src: "${ROOT}/lib/trunkline/*", dst: /usr/lib/trunkline/, expand: true}
  - {src: "${ROOT}/LICENSE", dst: /usr/share/doc/trunkline/copyright, expand: true}
  - {src: "${ROOT}/THIRD-PARTY-LICENSES", dst: /usr/share/doc/trunkline/THIRD-PARTY-LICENSES, expand: true}
  - {src: "${ROOT}/*.md", dst: /usr/share/doc/trunkline/, expand: true}
  - {src: "${ROOT}/docs", dst: /usr/share/doc/trunkline/docs, expand: true}
  - {src: "${ROOT}/examples", dst: /usr/share/trunkline/examples, expand: true}
  - {src: "${ROOT}/deploy", dst: /usr/share/trunkline/deploy, expand: true}
  # The manual links to these.
  - {src: ../../trunkline/examples, dst: /usr/share/doc/trunkline/examples, type: symlink}
  - {src: ../../trunkline/deploy, dst: /usr/share/doc/trunkline/deploy, type: symlink}
  - {src: deploy/package/trunkline.service, dst: /lib/systemd/system/trunkline.service, file_info: {mode: 0644}}
  - {src: deploy/package/trunkline.yaml, dst: /etc/trunkline/trunkline.yaml, type: config|noreplace, file_info: {mode: 0644}}
scripts:
  postinstall: deploy/package/postinst.sh
  preremove: deploy/package/prerm.sh
  postremove: deploy/package/postrm.sh
