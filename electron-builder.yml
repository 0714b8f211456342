appId: org.navwright.editor
productName: Navwright
directories:
  output: release
  buildResources: resources/icons
icon: resources/icons/icon.png

# Everything is bundled, so the app needs no node_modules.
npmRebuild: false
files:
  - dist/main/**
  - dist/preload/**
  - dist/renderer/**
  - resources/icons/icon.png
  - LICENSE
# Outside the archive, so that the command line can read a level that uses a sample's geometry.
extraResources:
  - from: resources/samples
    to: samples

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping fuses breaks the signature without which Apple silicon starts nothing.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: navlevel
    name: Navwright level
    mimeType: application/x-navwright-level
    role: Editor

linux:
  target: AppImage
  category: Development
mac:
  target: dmg
  category: public.app-category.developer-tools
win:
  target: nsis
