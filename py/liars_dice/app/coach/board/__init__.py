"""The board: any position, with its odds and the coach's answer (docs/board.md)."""
