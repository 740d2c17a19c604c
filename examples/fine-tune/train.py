"""Fine-tunes the head of a frozen model on every GPU of every node, and resumes from its last checkpoint.

The model and the data are synthetic, so that it needs no download. Put yours in load_model() and batch().
"""
import os
from pathlib import Path

import torch
import torch.distributed as dist
from torch import nn
from torch.utils.tensorboard import SummaryWriter

STEPS = 200
STEPS_PER_CHECKPOINT = 50
FEATURES = 64


def load_model():
    torch.manual_seed(0)
    backbone = nn.Sequential(nn.Linear(FEATURES, 256), nn.GELU()).requires_grad_(False)
    return nn.Sequential(backbone, nn.Linear(256, 2))


def batch(step, device):
    generator = torch.Generator().manual_seed(step * dist.get_world_size() + dist.get_rank())
    inputs = torch.randn(128, FEATURES, generator=generator).to(device)
    return inputs, (inputs.sum(dim=1) > 0).long()


def main():
    on_gpu = torch.cuda.is_available()
    device = torch.device("cuda", int(os.environ["LOCAL_RANK"])) if on_gpu else torch.device("cpu")
    if on_gpu:
        torch.cuda.set_device(device)
    dist.init_process_group("nccl" if on_gpu else "gloo")

    run_dir = Path(os.environ["RUN_DIR"])
    checkpoint = run_dir / "last.pt"
    model = load_model().to(device)
    optimizer = torch.optim.AdamW(model[-1].parameters(), lr=1e-2)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device)
        model.load_state_dict(saved["model"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["step"]

    parallel = nn.parallel.DistributedDataParallel(model)
    writer = SummaryWriter(run_dir) if dist.get_rank() == 0 else None
    for step in range(done + 1, STEPS + 1):
        inputs, labels = batch(step, device)
        loss = nn.functional.cross_entropy(parallel(inputs), labels)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        if writer:
            writer.add_scalar("loss", loss.item(), step)
        if writer and step % STEPS_PER_CHECKPOINT == 0:
            # A rename is atomic, so a pod that dies while saving leaves the last checkpoint whole.
            partial = checkpoint.with_suffix(".partial")
            torch.save({"model": model.state_dict(), "optimizer": optimizer.state_dict(), "step": step}, partial)
            partial.replace(checkpoint)
            print(f"step {step} on {dist.get_world_size()} ranks: loss {loss.item():.3f}", flush=True)
    if writer:
        writer.close()
    dist.destroy_process_group()


main()
