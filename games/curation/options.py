"""The `--language` of the curators' commands."""

from argparse import ArgumentParser

from games.words.languages import word_languages


def add_language_option(parser: ArgumentParser) -> None:
    offered = word_languages()
    parser.add_argument(
        "--language",
        choices=offered,
        default=offered[0],
        help="The language of the puzzles' words. By default, the site's first.",
    )
