"""Downloads a SmolLM2 model and writes it as GGUF: to_gguf.py MODEL OUT.

llama.cpp's general converter is not in its conda package and needs PyTorch. One family needs only this.
"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import hf_hub_download

model, out = sys.argv[1:]


def read_json(name):
    return json.loads(Path(hf_hub_download(model, name)).read_text())


def tensors():
    """Each tensor of the safetensors file, as the 16-bit words of its bfloat16 values."""
    data = np.memmap(hf_hub_download(model, "model.safetensors"), mode="r")
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8:start].tobytes())
    header.pop("__metadata__", None)
    for name, entry in header.items():
        if entry["dtype"] != "BF16":
            sys.exit(f"{model}: {name} is {entry['dtype']}; only BF16 weights are supported")
        first, last = entry["data_offsets"]
        yield name, data[start + first : start + last].view(np.uint16).reshape(entry["shape"])


def interleave(weights, heads):
    """Transformers rotates the two halves of a head; llama.cpp rotates neighbouring rows."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


config = read_json("config.json")
heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

writer = gguf.GGUFWriter(out, "llama")
writer.add_name(model.split("/")[-1])
writer.add_block_count(config["num_hidden_layers"])
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(heads["q_proj"])
writer.add_head_count_kv(heads["k_proj"])
writer.add_rope_freq_base(config["rope_theta"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

tokenizer = read_json("tokenizer.json")
settings = read_json("tokenizer_config.json")
vocabulary = tokenizer["model"]["vocab"]
tokens = sorted(vocabulary, key=vocabulary.get)
special = {token["content"] for token in tokenizer["added_tokens"]}
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
writer.add_token_merges(tokenizer["model"]["merges"])
writer.add_bos_token_id(vocabulary[settings["bos_token"]])
writer.add_eos_token_id(vocabulary[settings["eos_token"]])
writer.add_add_bos_token(False)
writer.add_chat_template(settings["chat_template"])

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
for name, weights in tensors():
    target = names.get_name(name, try_suffixes=(".weight",))
    part = name.split(".")[-2]
    if weights.ndim == 1:
        writer.add_tensor(target, (weights.astype(np.uint32) << 16).view(np.float32))
    else:
        rows = interleave(weights, heads[part]) if part in heads else weights
        writer.add_tensor(target, rows, raw_dtype=gguf.GGMLQuantizationType.BF16)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
