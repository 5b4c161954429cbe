// The JSON that handfoot reads and writes. Generated from its schemas: do not edit.
//
// A later release may add fields, reasons, book kinds and event types. Only this release's are
// listed, so that `type` and `reason` narrow. Give a switch on one of them a default case.

/** Start the turn by drawing from the stock: `draw` or `draw pile`. */
export interface Draw {
  type: "draw";
  from_pile?: boolean;
}

export type Card =
  "3C" | "3D" | "3H" | "3S" | "4C" | "4D" | "4H" | "4S" | "5C" | "5D" | "5H" | "5S" | "6C"
  | "6D" | "6H" | "6S" | "7C" | "7D" | "7H" | "7S" | "8C" | "8D" | "8H" | "8S" | "9C"
  | "9D" | "9H" | "9S" | "10C" | "10D" | "10H" | "10S" | "JC" | "JD" | "JH" | "JS" | "QC"
  | "QD" | "QH" | "QS" | "KC" | "KD" | "KH" | "KS" | "AC" | "AD" | "AH" | "AS" | "2C"
  | "2D" | "2H" | "2S" | "JK";

export type Cards = Card[];

/** Start the turn by taking the pile: `take 9H 9S`, `take 9H 9S to #2` or `take to #2`. */
export interface Take {
  type: "take";
  cards?: Cards;
  meld?: number | null;
  depth?: number | null;
}

/** Start one meld: `lay KH KS 2C`. */
export interface Lay {
  type: "lay";
  cards: Cards;
}

/** Add to one of the team's melds: `add 2C to #0`. */
export interface Add {
  type: "add";
  cards: Cards;
  meld: number;
}

/** End the turn: `discard 3H`. */
export interface Discard {
  type: "discard";
  card: Card;
}

/** Ask the partners "May I go out?": `ask`. */
export interface Ask {
  type: "ask";
}

/** Answer a partner who has asked to go out: `yes` or `no`. */
export interface Answer {
  type: "answer";
  allow: boolean;
}

/** Start the next round: `deal`. */
export interface Deal {
  type: "deal";
}

/** A move. `meld` is an index into the team's melds. */
export type Move = Draw | Take | Lay | Add | Discard | Ask | Answer | Deal;

/** One table's rules. */
export interface Rules {
  format: 2;
  /** How many people play. */
  players: number;
  /**
   * How many sides there are, which must divide the players evenly, or everyone alone. Left
   * unset, an even table of four or more plays in pairs, and any other plays alone.
   */
  teams: number | "solo" | null;
  /** How many decks are used. Left unset, it follows from the players and the extra decks. */
  decks: number | null;
  /**
   * Decks beyond one for each player. Left unset, there are as many as give each side two
   * decks, up to 20 in all. Unused when the number of decks is set.
   */
  extra_decks: number | null;
  /** How many jokers each deck has. */
  jokers_per_deck: number;
  /** How many cards are dealt to a hand. */
  hand_size: number;
  /** How many cards are dealt to a foot. */
  foot_size: number;
  /**
   * The sizes of packets that are played after the hand and before the foot, in order. A
   * single one is a knee.
   */
  extra_packets: number[];
  /**
   * When each packet after the hand is picked up, the foot included: on an empty hand, when
   * the player closes a book, or when anyone on the team does. The last entry repeats.
   */
  packet_pickup: ("empty_hand" | "own_book" | "team_book")[];
  /**
   * A player who melds the last card in hand picks up the foot, or the next packet, and the
   * turn ends with no discard. A packet that a book brings does not end it.
   */
  packet_ends_turn: boolean;
  /** Who plays first in a round. */
  first_player: "dealer" | "left_of_dealer";
  /** One stock card is turned to start the pile. */
  upcard: boolean;
  /**
   * When such a card is turned up it goes under the stock, and the next is turned. If none
   * will do, the pile starts empty.
   */
  upcard_rejects:
    ("wild" | "red_three" | "black_three" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "J"
    | "Q" | "K" | "A")[];
  /** How many cards are drawn from the stock in a turn. */
  draw_count: number;
  /**
   * The top discard may be one of the cards drawn, with no duty to meld it. Needs a draw of
   * two or more cards.
   */
  draw_from_pile: boolean;
  /**
   * How often in a round the pile, less its top card, is shuffled in under a stock that is
   * too short for a draw or a red three's replacement. There is a limit, so that rounds end.
   */
  reshuffles: number;
  /**
   * A stock too short for a draw ends the round, or the player draws what is left, and only
   * a draw from an empty stock ends it.
   */
  short_stock: "end" | "draw_rest";
  /** Rules that change from a given round on. Each replaces the earlier value whole. */
  by_round: {
    [key: string]: {
      /** How many cards are dealt to a hand. */
      hand_size?: number;
      /** How many cards are dealt to a foot. */
      foot_size?: number;
      /**
       * The sizes of packets that are played after the hand and before the foot, in order. A
       * single one is a knee.
       */
      extra_packets?: number[];
      /** How many cards are drawn from the stock in a turn. */
      draw_count?: number;
      /**
       * How many pile cards may be taken instead of drawing, the top one included; 0 for never.
       * One is claimed and melded at once. A three on top usually blocks the pile.
       */
      pickup_size?: number | "all";
      /** How many red (clean) books it takes to go out. */
      red_books_needed?: number;
      /** How many black (dirty) books it takes to go out. */
      black_books_needed?: number;
      /** How many wild books it takes to go out. Needs melds of wilds to be allowed. */
      wild_books_needed?: number;
      /**
       * How many books of a given rank it takes to go out. Such a book never fills a red or
       * black book's place, even where 0 are needed.
       */
      rank_books_needed?: {
        "3"?: number;
        "4"?: number;
        "5"?: number;
        "6"?: number;
        "7"?: number;
        "8"?: number;
        "9"?: number;
        "10"?: number;
        J?: number;
        Q?: number;
        K?: number;
        A?: number;
      };
    };
  };
  /**
   * How many pile cards may be taken instead of drawing, the top one included; 0 for never.
   * One is claimed and melded at once. A three on top usually blocks the pile.
   */
  pickup_size: number | "all";
  /** Smaller numbers of pile cards that a player may take instead. */
  smaller_pickups: number[] | "any";
  /** Which of the pile cards taken is claimed and melded at once. */
  pickup_card: "top" | "deepest";
  /**
   * What claims a natural: two of its rank, one and a wild, a meld on the table that it
   * joins, or one and another from the pile. A wild may be claimed by a meld, a natural
   * pair, or any two wilds if wilds may be taken. The usual meld rules apply.
   */
  pickup_with:
    ("natural_pair" | "natural_and_wild" | "existing_meld" | "natural_and_pile"
    | "wild_to_meld" | "wild_with_pair" | "mixed_wilds")[];
  /**
   * A new meld, one that stays open, one that the move closes, or a closed book. The usual
   * meld rules still apply.
   */
  pickup_onto: ("new_meld" | "open_meld" | "closing_meld" | "book")[];
  /**
   * A wild on top does not block: two twos claim a two and two jokers a joker, into a meld
   * of wilds. Needs such melds to be allowed.
   */
  pickup_wilds: boolean;
  /**
   * A three does not block, and is claimed as any natural is, whatever the colours. A red
   * three that would be laid down still blocks. Needs threes to be melded into books.
   */
  pickup_threes: boolean;
  /**
   * While the pile is frozen, as by a wild in it, a natural is claimed by a natural pair,
   * whatever the usual ways are.
   */
  pickup_freeze: boolean;
  /**
   * Where the pile can freeze: a wild in it, a red three in it, or the team not having
   * opened.
   */
  freeze_causes: ("wild" | "red_three" | "unopened")[];
  /**
   * For a team that has not opened: no pickup; the claimed card counts towards the minimum
   * and the others wait until it is met; or all the cards join the hand and count.
   */
  pickup_to_open: "never" | "top_card" | "all_cards";
  /**
   * With too few cards in the pile for a full pickup: take what there is, refuse the pickup,
   * or fill up from the stock as far as it goes.
   */
  short_pile: "take" | "refuse" | "fill";
  /** How many stock cards come with every pickup. */
  pickup_draws: number;
  /** How many cards close a meld into a book. */
  book_size: number;
  /**
   * The wilds in a meld, against its naturals: fewer, at most as many, at most half as many,
   * or any number. The other limits on wilds apply too.
   */
  wild_ratio: "fewer" | "equal" | "half" | "any";
  /** The most wilds in a meld that has naturals. Left unset, there is no limit. */
  max_wilds: number | null;
  /** How many naturals a meld needs before it may hold a wild. */
  min_naturals: number;
  /**
   * Wilds in a given rank: never; only once the team has another meld of it that is a red
   * book; or as usual, with its black book counted as a book of that rank.
   */
  rank_wilds: {
    "3"?: "never" | "after_book" | "counted";
    "4"?: "never" | "after_book" | "counted";
    "5"?: "never" | "after_book" | "counted";
    "6"?: "never" | "after_book" | "counted";
    "7"?: "never" | "after_book" | "counted";
    "8"?: "never" | "after_book" | "counted";
    "9"?: "never" | "after_book" | "counted";
    "10"?: "never" | "after_book" | "counted";
    J?: "never" | "after_book" | "counted";
    Q?: "never" | "after_book" | "counted";
    K?: "never" | "after_book" | "counted";
    A?: "never" | "after_book" | "counted";
  };
  /** Wilds alone may be melded, as a rank of their own, into a wild book. */
  wild_melds: boolean;
  /**
   * What a closed book takes: nothing; naturals; naturals, on red books only; anything but a
   * wild on a red book; or anything, so that a wild turns a red book black.
   */
  add_to_book: "never" | "naturals" | "red_only" | "keep_color" | "any";
  /** When a team may start another meld of a rank: while none is open, never, or always. */
  second_meld: "after_book" | "never" | "any_time";
  /**
   * When threes are melded: never; black ones, when going out; freely, though they score
   * only in a closed book; or like any other rank.
   */
  meld_threes: "never" | "going_out" | "books" | "always";
  /**
   * When a rank, a wild or a card that could be melded may not be discarded: always, to go
   * out, until the team has that book, or until every team has.
   */
  discard_bans: {
    "3"?: ("always" | "going_out" | "until_book" | "until_all_books")[];
    "4"?: ("always" | "going_out" | "until_book" | "until_all_books")[];
    "5"?: ("always" | "going_out" | "until_book" | "until_all_books")[];
    "6"?: ("always" | "going_out" | "until_book" | "until_all_books")[];
    "7"?: ("always" | "going_out" | "until_book" | "until_all_books")[];
    "8"?: ("always" | "going_out" | "until_book" | "until_all_books")[];
    "9"?: ("always" | "going_out" | "until_book" | "until_all_books")[];
    "10"?: ("always" | "going_out" | "until_book" | "until_all_books")[];
    J?: ("always" | "going_out" | "until_book" | "until_all_books")[];
    Q?: ("always" | "going_out" | "until_book" | "until_all_books")[];
    K?: ("always" | "going_out" | "until_book" | "until_all_books")[];
    A?: ("always" | "going_out" | "until_book" | "until_all_books")[];
    wild?: ("always" | "going_out" | "until_book" | "until_all_books")[];
    playable?: ("always" | "going_out" | "until_book" | "until_all_books")[];
  };
  /**
   * A red three is held until it is discarded, or is laid down and replaced from the stock
   * as soon as it reaches a hand. If it cannot be replaced, the round ends.
   */
  red_threes: "held" | "laid";
  /** The score of each laid red three. It never counts towards the opening. */
  laid_red_three: number;
  /**
   * What so many laid red threes score together. The largest set reached applies, and each
   * further one scores singly.
   */
  red_three_totals: {
    [key: string]: number;
  };
  /**
   * Laid red threes count against a team that ends the round without a book of this rank, or
   * without opening. Left unset, they need nothing.
   */
  red_threes_need:
    "4" | "5" | "6" | "7" | "8" | "9" | "10" | "J" | "Q" | "K" | "A" | "opening" | null;
  /**
   * A red three that arrives from one of these is laid with no replacement. During the deal
   * it is always replaced.
   */
  unreplaced_red_threes: ("stock" | "packet" | "pile")[];
  /** What each rank is worth. Give only the values that differ from the basic game's. */
  card_values: {
    "2": number;
    "3"?: number;
    "4": number;
    "5": number;
    "6": number;
    "7": number;
    "8": number;
    "9": number;
    "10": number;
    J: number;
    Q: number;
    K: number;
    A: number;
    joker: number;
  };
  /** What a red three costs when left in a hand or foot. A minus sign is ignored. */
  red_three_penalty: number;
  /** What a black three costs when left in a hand or foot. A minus sign is ignored. */
  black_three_penalty: number;
  /** The points that a team's first melds must reach, by round. The last one repeats. */
  opening_minimums: number[];
  /**
   * If given, a team's total picks its points to open instead of the round: the first below
   * the first total here, the next from there on. Give one fewer than the points to open,
   * rising.
   */
  opening_thresholds: number[];
  /** Whether the minimum may be reached with any number of melds, or only with one. */
  opening_melds: "any" | "one";
  /** How many red (clean) books it takes to go out. */
  red_books_needed: number;
  /** How many black (dirty) books it takes to go out. */
  black_books_needed: number;
  /** How many wild books it takes to go out. Needs melds of wilds to be allowed. */
  wild_books_needed: number;
  /**
   * How many books of a given rank it takes to go out. Such a book never fills a red or
   * black book's place, even where 0 are needed.
   */
  rank_books_needed: {
    "3"?: number;
    "4"?: number;
    "5"?: number;
    "6"?: number;
    "7"?: number;
    "8"?: number;
    "9"?: number;
    "10"?: number;
    J?: number;
    Q?: number;
    K?: number;
    A?: number;
  };
  /** A spare red book fills a black book's place. */
  red_counts_as_black: boolean;
  /**
   * The colour of book whose place a spare wild book fills. Needs melds of wilds to be
   * allowed.
   */
  wild_counts_as: "none" | "red" | "black";
  /** Whether going out needs a last discard, allows one, or takes melding the last card. */
  final_discard: "required" | "optional" | "forbidden";
  /** Whether the partners must say yes first. A player with no partner never asks. */
  permission: "required" | "none";
  /**
   * What every partner must have done with their foot before anyone goes out: nothing,
   * picked it up, or melded or discarded since picking it up.
   */
  partner_foot: "ignored" | "picked_up" | "played";
  /**
   * A player in the foot may meld or discard the last card without going out. The turn ends.
   * A move that meets every condition for going out still goes out.
   */
  floating: boolean;
  /** After a player goes out, everyone else has one more turn. */
  last_turns: boolean;
  /** The points for each red (clean) book. */
  red_book_bonus: number;
  /** The points for each black (dirty) book. */
  black_book_bonus: number;
  /** The points for each book of wilds. */
  wild_book_bonus: number;
  /**
   * What a red book of a given rank earns instead of the usual bonus. A black one earns it
   * too where the rule for wilds in that rank counts it.
   */
  rank_bonuses: {
    "3"?: number;
    "4"?: number;
    "5"?: number;
    "6"?: number;
    "7"?: number;
    "8"?: number;
    "9"?: number;
    "10"?: number;
    J?: number;
    Q?: number;
    K?: number;
    A?: number;
  };
  /** The cards in a closed book score their values as well as its bonus. */
  book_cards_score: boolean;
  /** The points for the team of the player who goes out. */
  going_out_bonus: number;
  /** How many rounds a game has. */
  rounds: number;
  /**
   * The game also ends after a round that leaves a team at or above this total. Left unset,
   * every round is played.
   */
  target_score: number | null;
  /**
   * The fields of each custom rule, by its name. A program that loads one has to register
   * it.
   */
  custom: {
    [key: string]: {
      [key: string]: number | boolean | string;
    };
  };
}

export type Phase = "draw" | "play" | "answer" | "round_over" | "game_over";

/** Null is the rank of a meld of wilds. */
export type Rank =
  "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "J" | "Q" | "K" | "A" | "joker"
  | null;

/** Later releases may add kinds. */
export type Book = "red" | "black" | "wild";

/** Cards of one rank on the table. */
export interface Meld {
  rank: Rank;
  cards: Cards;
  book: Book | null;
}

/** One side's cards on the table in this round. */
export interface Team {
  melds: Meld[];
  red_threes: Cards;
  opened: boolean;
  minimum: number;
  adjustment: number;
}

/** A team's books of one kind in one round, and what they earned. */
export interface BookScore {
  kind: Book;
  rank: Rank;
  count: number;
  each: number;
}

/** One team's score for one round, item by item. */
export interface TeamScore {
  melded: number;
  books: number;
  red_threes: number;
  going_out: number;
  left: number;
  adjustment: number;
  book_list: BookScore[];
  total: number;
}

/** A finished round. */
export interface RoundScore {
  out_seat: number | null;
  teams: TeamScore[];
}

/** What everyone can see of one seat. */
export interface PlayerView {
  hand_size: number;
  foot_size: number;
  in_foot: boolean;
  played_from_foot: boolean;
  left: Cards;
  packet_sizes: number[];
  books_closed: number;
}

/** What one seat may see, or a spectator if `seat` is null. The pile has its top card last. */
export interface View {
  rules: Rules;
  round: number;
  dealer: number;
  phase: Phase;
  turn: number;
  to_act: number | null;
  teams: Team[];
  pile: Cards;
  claimed: Cards;
  fill_due: number;
  permission: boolean | null;
  reshuffles_used: number;
  finished_rounds: RoundScore[];
  starting_totals: number[];
  ply: number;
  out_seat: number | null;
  seat: number | null;
  hand: Cards;
  stock_size: number;
  players: PlayerView[];
  is_over: boolean;
}

/** The table is cleared and a round is dealt. */
export interface RoundDealt {
  type: "round_dealt";
  round: number;
  dealer: number;
  hand: Cards;
  upcard: Card | null;
  stock_size: number;
  minimums: number[];
}

/** Play passes to a seat. */
export interface TurnStarted {
  type: "turn_started";
  seat: number;
}

/** Cards go from the stock to a hand. */
export interface CardsDrawn {
  type: "cards_drawn";
  seat: number;
  count: number;
  cards: Cards;
  cause: "turn" | "fill" | "red_three";
}

/** Cards leave the pile. */
export interface PileTaken {
  type: "pile_taken";
  seat: number;
  top: Card;
  cards: Cards;
  waiting: boolean;
  depth: number | null;
}

/** Pile cards that were waiting for the team to open join the hand. */
export interface ClaimCollected {
  type: "claim_collected";
  seat: number;
  cards: Cards;
}

/** Cards go from a hand into a new meld. */
export interface MeldLaid {
  type: "meld_laid";
  seat: number;
  team: number;
  meld: number;
  rank: Rank;
  cards: Cards;
}

/** Cards go from a hand to a meld on the table. */
export interface MeldExtended {
  type: "meld_extended";
  seat: number;
  team: number;
  meld: number;
  rank: Rank;
  cards: Cards;
}

/** A meld becomes a book. */
export interface BookClosed {
  type: "book_closed";
  team: number;
  meld: number;
  rank: Rank;
  book: Book;
  seat: number | null;
}

/** A wild changes the colour of a closed book, under `add_to_book="any"`. */
export interface BookTurned {
  type: "book_turned";
  team: number;
  meld: number;
  rank: Rank;
  book: Book;
}

/** A team's melds reach its minimum. */
export interface TeamOpened {
  type: "team_opened";
  team: number;
  points: number;
}

/** A red three goes from a hand to the table. */
export interface RedThreeLaid {
  type: "red_three_laid";
  seat: number;
  team: number;
  card: Card;
}

/** A foot joins the hand, which is empty unless a book released the foot. */
export interface FootPickedUp {
  type: "foot_picked_up";
  seat: number;
  count: number;
  cards: Cards;
}

/** A packet that is not the foot, such as a knee, joins the hand. */
export interface PacketPickedUp {
  type: "packet_picked_up";
  seat: number;
  count: number;
  cards: Cards;
  is_knee: boolean;
}

/** A card goes from a hand to the pile. */
export interface CardDiscarded {
  type: "card_discarded";
  seat: number;
  card: Card;
}

/** The question "May I go out?" is put to a partner. */
export interface PermissionAsked {
  type: "permission_asked";
  seat: number;
  partner: number;
}

/** A partner answers. */
export interface PermissionAnswered {
  type: "permission_answered";
  seat: number;
  allow: boolean;
}

/** A player goes out under `last_turns`, and every other seat has one more turn. */
export interface WentOut {
  type: "went_out";
  seat: number;
}

/** The pile, less its top card, is shuffled in under the stock. */
export interface PileReshuffled {
  type: "pile_reshuffled";
  count: number;
}

/** The round is over, and all hands and feet are shown. */
export interface RoundEnded {
  type: "round_ended";
  round: number;
  score: RoundScore;
  left: Cards[];
}

/** The game is over. */
export interface GameEnded {
  type: "game_ended";
  totals: number[];
  winners: number[];
}

/** Something that a viewer sees happen. Later releases may add types. */
export type Event =
  RoundDealt | TurnStarted | CardsDrawn | PileTaken | ClaimCollected | MeldLaid
  | MeldExtended | BookClosed | BookTurned | TeamOpened | RedThreeLaid
  | FootPickedUp | PacketPickedUp | CardDiscarded | PermissionAsked
  | PermissionAnswered | WentOut | PileReshuffled | RoundEnded | GameEnded;

/** The score of a game so far. */
export interface Score {
  rounds: RoundScore[];
  totals: number[];
  face_up: number[];
  winners: number[];
  starting_totals: number[];
}

/** So many books of each rank. */
export interface RankBooks {
  "3"?: number;
  "4"?: number;
  "5"?: number;
  "6"?: number;
  "7"?: number;
  "8"?: number;
  "9"?: number;
  "10"?: number;
  J?: number;
  Q?: number;
  K?: number;
  A?: number;
}

/** What stands between a team and opening, or going out, as the table is now. */
export interface Needs {
  opened: boolean;
  points: number;
  red_books: number;
  black_books: number;
  wild_books: number;
  rank_books: RankBooks;
  foot: boolean;
  waiting_for: number[];
  permission: boolean;
  pile_frozen: boolean;
  packet_books: number[];
}

/** The numbers and cards behind a refusal. */
export interface Facts {
  seat: number | null;
  phase: Phase | null;
  cards: Cards;
  ranks: Rank[];
  claims:
    ("natural_pair" | "natural_and_wild" | "existing_meld" | "natural_and_pile"
    | "wild_to_meld" | "wild_with_pair" | "mixed_wilds")[];
  frozen: boolean | null;
  drawing: boolean | null;
  meld: number | null;
  book: Book | null;
  needed: number | null;
  laid: number | null;
  reachable: number | null;
  count: number | null;
  limit: number | null;
  naturals: number | null;
  red_books: number | null;
  black_books: number | null;
  wild_books: number | null;
  in_foot: boolean | null;
  own_book: boolean | null;
  for_foot: boolean | null;
  melds_out: boolean | null;
  in_vain: boolean | null;
  rank_books: RankBooks;
  ban: "always" | "going_out" | "until_book" | "until_all_books" | "playable" | null;
  alone: boolean | null;
  rule: string | null;
}

/** A refusal. Later releases may add reasons, so fall back on `message`. */
export interface Violation {
  reason:
    "game_over" | "not_your_turn" | "wrong_phase" | "cards_not_held"
    | "move_after_reveal" | "pickup_not_allowed" | "pile_blocked" | "pickup_depth"
    | "stock_too_short" | "pile_too_short" | "pickup_before_opening"
    | "pickup_claim" | "no_such_meld" | "pickup_target" | "threes_not_meldable"
    | "mixed_ranks" | "wild_meld_not_allowed" | "meld_too_short" | "book_closed"
    | "meld_too_long" | "too_many_wilds" | "duplicate_meld" | "opening_one_meld"
    | "opening_incomplete" | "opening_out_of_reach" | "permission_not_needed"
    | "already_asked" | "cannot_go_out" | "packet_locked" | "books_missing"
    | "partner_not_in_foot" | "discard_required" | "permission_needed"
    | "permission_refused" | "discard_banned" | "custom_rule";
  facts: Facts;
  message: string;
}

/** One seat's cards. */
export interface Player {
  hand: Cards;
  foot: Cards;
  in_foot: boolean;
  played_from_foot: boolean;
  packets: Cards[];
  books_closed: number;
}

/** A saved game. Secret. The stock has its next card first, and the pile its top card last. */
export interface State {
  format: 2;
  rules: Rules;
  round: number;
  dealer: number;
  phase: Phase;
  turn: number;
  to_act: number | null;
  teams: Team[];
  pile: Cards;
  claimed: Cards;
  fill_due: number;
  permission: boolean | null;
  reshuffles_used: number;
  finished_rounds: RoundScore[];
  starting_totals: number[];
  ply: number;
  out_seat: number | null;
  seed: string;
  players: Player[];
  stock: Cards;
  packs: Cards[];
}

/** A bonus or a penalty, given when `ply` moves had been played. */
export interface Adjustment {
  ply: number;
  team: number;
  points: number;
}

/** A game as its rules, seed and moves. Secret. */
export interface Record {
  format: 2;
  rules: Rules;
  seed: string;
  moves: Move[];
  names: string[];
  packs: Cards[];
  adjustments: Adjustment[];
}

/** One house rule, with what a settings form needs to show it. */
export interface Option {
  name: string;
  group: string;
  default: number | boolean | string | (string | number)[] | {
    "2"?: number;
    "3"?: number;
    "4"?: number;
    "5"?: number;
    "6"?: number;
    "7"?: number;
    "8"?: number;
    "9"?: number;
    "10"?: number;
    J?: number;
    Q?: number;
    K?: number;
    A?: number;
    joker?: number;
  } | null;
  description: string;
  kind:
    "integer" | "boolean" | "choice" | "choices" | "sequence" | "integers" | "table"
    | "choice_table" | "choices_table" | "round_table";
  minimum: number | null;
  maximum: number | null;
  choices: string[];
  nullable: boolean;
  words: string[];
  longest: number | null;
}
