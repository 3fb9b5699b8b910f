name: Apps

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Build a signed APK and AAB or, without a key, a debug APK
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          if [[ -n $KEYSTORE_BASE64 ]]; then
            export ANDROID_KEYSTORE=$RUNNER_TEMP/release.keystore
            base64 --decode <<<"$KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
          fi
          scripts/android
      - uses: actions/upload-artifact@v4
        with:
          name: android
          if-no-files-found: error
          path: |
            gen/android/app/build/outputs/apk/**/*.apk
            gen/android/app/build/outputs/bundle/**/*.aab

  ios:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: brew install xcodegen
      - name: Build a signed IPA or, without a team, an app for the simulator
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_DEVELOPMENT_TEAM }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: scripts/ios ${IOS_CERTIFICATE:+--export-method app-store-connect}
      - name: Pack it, since an artifact keeps no file modes
        run: tar -czf ios.tar.gz -C gen/apple/build --exclude '*.xcarchive' .
      - uses: actions/upload-artifact@v4
        with:
          name: ios
          if-no-files-found: error
          path: ios.tar.gz

  # The set-up script is for Unix, so Windows takes its front end from the Linux job.
  desktop:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: scripts/build --bundle
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/dmg/*.dmg
      - uses: actions/upload-artifact@v4
        if: runner.os == 'Linux'
        with:
          name: front-end
          path: dist
          retention-days: 1

  windows:
    needs: desktop
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/download-artifact@v5
        with:
          name: front-end
          path: dist
      - run: rustup update --no-self-update stable
      - run: npm ci
      - run: |
          echo '{"build": {"beforeBuildCommand": null}}' >prebuilt.json
          npx tauri build --ci --config prebuilt.json
      - uses: actions/upload-artifact@v4
        with:
          name: Windows
          if-no-files-found: error
          path: target/release/bundle/nsis/*.exe
