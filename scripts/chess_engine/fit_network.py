"""Fits the engine's network to what `label_positions` wrote: `fit_network FOLDER`.

It needs PyTorch, which the program itself does not.
"""

import sys
from pathlib import Path

import numpy as np
import torch

WEIGHTS = Path(__file__).parents[2] / "src/oraksil/games/chess/bot/engine/network.bin"
NEURONS, STEPS_A_CENTIPAWN = 128, 2
EPOCHS, BATCH, LEARNING_RATE, DECAY = 14, 4096, 0.006, 0.12
SLOPE = 0.00368
"""Of the curve that turns centipawns into winning chances."""


def read(folder):
    """A board is twelve sets of squares: the mover's six kinds of piece, and then the other's."""
    files = [np.load(path) for path in sorted(Path(folder).glob("*.npz"))]
    boards, scores = (np.concatenate([f[name] for f in files]) for name in ("boards", "scores"))
    kinds, ours = boards[:, :6], boards[:, 6:]
    ranks = np.concatenate([kinds & ours, kinds & ~ours], axis=1).view(np.uint8).reshape(-1, 12, 8)
    is_on_queenside = (ranks[:, 5] & 0x0F).any(axis=1)
    mirrored = np.uint8([int(f"{rank:08b}"[::-1], 2) for rank in range(256)])
    ranks[is_on_queenside] = mirrored[ranks[is_on_queenside]]
    return ranks.reshape(-1, 96), torch.sigmoid(torch.from_numpy(scores).float() * SLOPE)


class Network(torch.nn.Module):
    """A weight is the sum of a piece's own part and those of its rank, file and square. So a rare
    square starts from what the others have taught."""

    def __init__(self):
        super().__init__()
        shapes = [(8, 8), (1, 1), (8, 1), (1, 8)]
        self.parts = torch.nn.ParameterList(0.02 * torch.randn(12, *s, NEURONS) for s in shapes)
        self.bias = torch.nn.Parameter(torch.zeros(NEURONS))
        self.output = torch.nn.Parameter(torch.tensor([0.1, -0.1]).repeat_interleave(NEURONS // 2))

    def weights(self):
        """The first half of the neurons speak for the mover, and the second against."""
        return sum(self.parts).reshape(768, NEURONS) * self.output.abs(), self.bias

    def forward(self, ranks):
        inputs = torch.from_numpy(np.unpackbits(ranks, axis=1, bitorder="little")).float()
        weights, bias = self.weights()
        ayes, noes = torch.addmm(bias, inputs, weights).relu().chunk(2, dim=1)
        return torch.sigmoid(ayes.sum(dim=1) - noes.sum(dim=1))


def fit(boards, chances):
    network, steps = Network(), len(boards) // BATCH
    squares, *rest = *network.parts, network.bias, network.output
    groups = [{"params": squares, "weight_decay": DECAY}, {"params": rest, "weight_decay": 0}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, LEARNING_RATE, EPOCHS * steps, pct_start=0.05, anneal_strategy="linear"
    )
    for epoch in range(EPOCHS):
        total = 0.0
        for batch in torch.randperm(len(boards))[: steps * BATCH].view(steps, BATCH):
            loss = torch.nn.functional.mse_loss(network(boards[batch.numpy()]), chances[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: off by {100 * (total / steps) ** 0.5:.2f} points", flush=True)
    return network


def write(network):
    rows = torch.vstack(network.weights()).detach().numpy() * STEPS_A_CENTIPAWN / SLOPE
    WEIGHTS.write_bytes(rows.round().astype("<i2").tobytes())


if __name__ == "__main__":
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    write(fit(*read(sys.argv[1])))
