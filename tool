#!/usr/bin/env bash
# Runs one of the project's own tools, which are kept out of the jar.
set -euo pipefail

cd "$(dirname "$(realpath "${BASH_SOURCE[0]}")")"
source scripts/requirements.sh

java_options=()

compile() {
  require_java
  require_build_tools
  mvn -B -q "$@" dependency:build-classpath -Dmdep.outputFile=target/tools.classpath >&2
}

launch() {
  "$java" "${java_options[@]}" -cp "target/test-classes:target/classes:$(<server/target/tools.classpath)" "brainyard.tools.$1" "${@:2}"
}

run() {
  compile test-compile
  launch "$@"
}

# Takes a section and its arguments, or nothing for every section. Each has a process of its own.
bench() {
  local sections=(visit frame peer crowd start room feature limit outage puzzle database)
  [[ $# -eq 0 || " ${sections[*]} " == *" $1 "* ]] || fail "The sections are: ${sections[*]}"
  [[ $# -eq 0 ]] || sections=("$1")
  compile -DskipTests package
  trap 'rm -rf target/bench' EXIT
  launch bench.Machine
  for section in "${sections[@]}"; do
    java_options=()
    # Pauses of the crowd's own would count against the server.
    [[ $section != crowd ]] || java_options=(-XX:+UseZGC -Xmx4g)
    launch "bench.${section^}Times" "${@:2}"
  done
}

case ${1-} in
  format) npm run --silent format && mvn -B -q spotless:apply ;;
  sounds) run sound.MakeSounds core/src/main/client/sound/clips ;;
  pictures) run pictures.TakePictures docs/pictures ;;
  campaign) run campaign.MakeCampaign core/src/main/resources/campaign.json ;;
  bench) bench "${@:2}" ;;
  mutate) require_build_tools && mvn -B -pl core -am -Pmutate test-compile ;;
  fuzz) run fuzz.Fuzz "${@:2}" ;;
  *) fail "Usage: ./tool format | sounds | pictures | campaign | mutate | bench [SECTION [ARGUMENT...]] | fuzz [SECONDS [TARGET...]]" ;;
esac
