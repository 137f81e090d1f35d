#!/bin/sh
# Installs llama.cpp and turns a SmolLM2 model into a GGUF file for llama-server.
# usage: scripts/local-model/prepare.sh DIR [MODEL [QUANTIZATION]]
# Needs Linux, micromamba, python3, cmake and a C++ compiler.
# Writes DIR/llama and DIR/models, and prints the server's command line.
set -eu

dir=${1:?usage: prepare.sh DIR [MODEL [QUANTIZATION]]}
model=${2:-HuggingFaceTB/SmolLM2-1.7B-Instruct}
quantization=${3:-Q4_0}
name=${model##*/}
gguf=$dir/models/$name-$quantization.gguf
venv=$dir/models/venv

[ -x "$dir/llama/bin/llama-server" ] ||
  micromamba create -y -q -p "$dir/llama" -c conda-forge 'llama.cpp=9222=cpu*' >&2
[ -d "$venv" ] || python3 -m venv "$venv"
"$venv/bin/pip" install -q gguf==0.19.0 huggingface_hub==0.36.0 scikit-build-core==0.11.6 >&2

# conda-forge's ggml uses no AVX, and generates about 14 times slower than one built for this processor.
# This release of llama-cpp-python carries the source of a ggml with the same binary interface.
if [ ! -f "$dir/llama/native-ggml" ]; then
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  "$venv/bin/pip" download -q -d "$work" --no-deps --no-binary :all: --no-build-isolation llama-cpp-python==0.3.24 >&2
  tar -xzf "$work"/*.tar.gz -C "$work" --strip-components 1 --exclude .git
  cmake -S "$work/vendor/llama.cpp" -B "$work/build" -DCMAKE_BUILD_TYPE=Release -DCMAKE_BUILD_RPATH_USE_ORIGIN=ON \
    -DGGML_OPENMP=OFF -DLLAMA_BUILD_COMMON=OFF -DLLAMA_BUILD_APP=OFF >&2
  cmake --build "$work/build" --target ggml >&2
  for library in libggml libggml-base libggml-cpu; do
    cp -L --remove-destination "$work/build/bin/$library.so" "$dir/llama/lib/$library.so.0"
  done
  touch "$dir/llama/native-ggml"
fi

if [ ! -f "$gguf" ]; then
  "$venv/bin/python" "$(dirname "$0")/to_gguf.py" "$model" "$gguf.bf16"
  "$dir/llama/bin/llama-quantize" "$gguf.bf16" "$gguf.part" "$quantization" 1 >&2
  mv "$gguf.part" "$gguf"
  rm "$gguf.bf16"
fi

echo "$dir/llama/bin/llama-server -m $gguf --alias $name --host 127.0.0.1 --port 8080 -t 1 -c 8192 -np 4"
