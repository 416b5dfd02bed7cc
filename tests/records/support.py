"""Random game records, and a form in which they can be compared."""

from random import Random

from tercet.play.match import Match
from tercet.records.record import GameRecord
from tests.support import create_random_match


def create_annotated_record(game, seed, start=None):
    """A random game with nested variations, comments and NAGs."""
    record = GameRecord(create_random_match(game, seed, seed % 12, start))
    tree, random = record.tree, Random(seed)
    for _ in range(5):
        node_id = random.choice(list(tree.nodes))
        match = Match(game, start, tree.get_moves(node_id))
        for _ in range(random.randint(1, 3)):
            if moves := match.legal_moves():
                match.push(random.choice(moves))
                node_id = tree.add_move(node_id, match.notation[-1])
        tree[random.choice(list(tree.nodes))].comment = "why (not) a1;\n1-0 [sic]"
        tree[node_id].nags = [random.randint(1, 20)]
    return record


def flatten_tree(tree):
    return [(tree[0].comment,)] + [
        (step, tree[node_id].move, tree[node_id].comment, tree[node_id].nags)
        for step, node_id in tree.traverse()
    ]
