// The first sieve of `mine_puzzles`: a beginner plays on from each position, until a move of its
// own allows exactly one combination.
//
// `puzzle_sieve TRIES any|hard` reads a FEN a line, and answers each with a line of finds, each
// ended by a comma: the moves up to the blunder, and the reply that punishes it.
// It counts only material, and tries every check and capture, where a shallow Stockfish prunes
// most sacrifices. It knows no castling, en passant or underpromotion, since Stockfish proves
// whatever it suggests.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <random>
#include <sstream>
#include <string>

using Squares = uint64_t;
enum Piece : uint8_t { NONE, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING };
const int WORTH[] = {0, 1, 3, 3, 5, 9, 0};
const int ONLY_MATE = 99, DEEPEST = 2, MOST_PLIES = 14, MOST_NODES = 4000;
const int PLIES_A_TRY = 10, CARELESS_ONE_IN = 200;

// The first four directions lead to higher squares. Even ones are a rook's, odd ones a bishop's.
const int STEPS[8][2] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
const int JUMPS[8][2] = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
Squares RAYS[8][64], KNIGHT_ATTACKS[64], KING_ATTACKS[64], PAWN_ATTACKS[2][64];

Squares bit(int square) { return Squares(1) << square; }
int lowest(Squares squares) { return __builtin_ctzll(squares); }

Squares shifted(int square, int files, int ranks) {
  int file = square % 8 + files, rank = square / 8 + ranks;
  return file < 0 || file > 7 || rank < 0 || rank > 7 ? 0 : bit(8 * rank + file);
}

void fill_tables() {
  for (int square = 0; square < 64; square++) {
    for (int way = 0; way < 8; way++) {
      KNIGHT_ATTACKS[square] |= shifted(square, JUMPS[way][0], JUMPS[way][1]);
      KING_ATTACKS[square] |= shifted(square, STEPS[way][0], STEPS[way][1]);
      for (int far = 1; far < 8; far++)
        RAYS[way][square] |= shifted(square, far * STEPS[way][0], far * STEPS[way][1]);
    }
    PAWN_ATTACKS[0][square] = shifted(square, -1, 1) | shifted(square, 1, 1);
    PAWN_ATTACKS[1][square] = shifted(square, -1, -1) | shifted(square, 1, -1);
  }
}

Squares slides(int square, Squares occupied, bool diagonally) {
  Squares reached = 0;
  for (int way = diagonally; way < 8; way += 2) {
    // A corner stands in for a missing blocker, since no ray goes on from it in that direction.
    Squares blockers = RAYS[way][square] & occupied;
    int stop = way < 4 ? lowest(blockers | bit(63)) : 63 - __builtin_clzll(blockers | 1);
    reached |= RAYS[way][square] ^ RAYS[way][stop];
  }
  return reached;
}

struct Move {
  uint8_t from, to;
  int8_t gain;
  int16_t promise;
};

struct Moves {
  Move list[256];
  int count = 0;
  Move *begin() { return list; }
  Move *end() { return list + count; }
};

struct Board {
  Squares sides[2] = {}, pieces[7] = {};
  Piece at[64] = {};
  int turn = 0, lead = 0;  // White is 0. The lead, in pawns, is that of the side to move.

  void toggle(int side, Piece piece, int square) {
    sides[side] ^= bit(square);
    pieces[piece] ^= bit(square);
  }

  bool is_attacked(int square, int by) const {
    Squares occupied = sides[0] | sides[1];
    return sides[by] & ((PAWN_ATTACKS[!by][square] & pieces[PAWN]) |
                        (KNIGHT_ATTACKS[square] & pieces[KNIGHT]) |
                        (KING_ATTACKS[square] & pieces[KING]) |
                        (slides(square, occupied, true) & (pieces[BISHOP] | pieces[QUEEN])) |
                        (slides(square, occupied, false) & (pieces[ROOK] | pieces[QUEEN])));
  }

  bool in_check(int side) const { return is_attacked(lowest(pieces[KING] & sides[side]), !side); }
  bool is_legal() const { return !in_check(!turn); }
  bool promotes(int from, int to) const { return at[from] == PAWN && (to < 8 || to > 55); }

  Squares reach(int from) const {
    Squares occupied = sides[0] | sides[1];
    switch (at[from]) {
      case PAWN: {
        int step = turn ? -8 : 8;
        Squares ahead = bit(from + step) & ~occupied;
        if (ahead && from / 8 == (turn ? 6 : 1)) ahead |= bit(from + 2 * step) & ~occupied;
        return ahead | (PAWN_ATTACKS[turn][from] & occupied);
      }
      case KNIGHT: return KNIGHT_ATTACKS[from];
      case BISHOP: return slides(from, occupied, true);
      case ROOK: return slides(from, occupied, false);
      case QUEEN: return slides(from, occupied, true) | slides(from, occupied, false);
      default: return KING_ATTACKS[from];
    }
  }

  // For each kind of piece, where it would give check. Under NONE, those that may uncover one.
  void find_checks(Squares checks[7]) const {
    Squares occupied = sides[0] | sides[1];
    int king = lowest(pieces[KING] & sides[!turn]);
    checks[PAWN] = PAWN_ATTACKS[!turn][king];
    checks[KNIGHT] = KNIGHT_ATTACKS[king];
    checks[BISHOP] = slides(king, occupied, true);
    checks[ROOK] = slides(king, occupied, false);
    checks[QUEEN] = checks[BISHOP] | checks[ROOK];
    checks[KING] = checks[NONE] = 0;
    for (int way = 0; way < 8; way++)
      if (RAYS[way][king] & sides[turn] & (pieces[QUEEN] | pieces[way % 2 ? BISHOP : ROOK]))
        checks[NONE] |= RAYS[way][king] & checks[QUEEN];
  }

  // Those that gain at least so much or go to one of `checks`, with the best captures first.
  // Some may be illegal.
  void find_moves(Moves &moves, int least_gain, const Squares *checks = nullptr) const {
    for (Squares own = sides[turn]; own; own &= own - 1) {
      int from = lowest(own);
      Squares also = !checks ? 0 : checks[NONE] & bit(from) ? ~Squares(0) : checks[at[from]];
      Squares targets = least_gain > 0 && at[from] != PAWN ? sides[!turn] | also : ~Squares(0);
      for (targets &= reach(from) & ~sides[turn]; targets; targets &= targets - 1) {
        int to = lowest(targets), gain = WORTH[at[to]] + 8 * promotes(from, to);
        if (gain < least_gain && !(also & bit(to))) continue;
        Move move = {uint8_t(from), uint8_t(to), int8_t(gain), int16_t(gain * 8 - at[from])};
        int place = moves.count++;
        for (; gain && place && moves.list[place - 1].promise < move.promise; place--)
          moves.list[place] = moves.list[place - 1];
        moves.list[place] = move;
      }
    }
  }

  Board after_passing() const {
    Board next = *this;
    next.turn = !turn, next.lead = -lead;
    return next;
  }

  Board after(Move move) const {
    Board next = after_passing();
    if (at[move.to]) next.toggle(!turn, at[move.to], move.to);
    next.at[move.to] = promotes(move.from, move.to) ? QUEEN : at[move.from];
    next.at[move.from] = NONE;
    next.toggle(turn, at[move.from], move.from);
    next.toggle(turn, next.at[move.to], move.to);
    next.lead -= move.gain;
    return next;
  }

  std::string uci(Move move) const {
    auto name = [](int at) { return std::string{char('a' + at % 8), char('1' + at / 8)}; };
    return name(move.from) + name(move.to) + (promotes(move.from, move.to) ? "q" : "");
  }
};

Board read_fen(const std::string &fen) {
  std::string placement, turn;
  std::istringstream(fen) >> placement >> turn;
  Board board;
  board.turn = turn == "b";
  int square = 56;
  for (char letter : placement) {
    if (letter == '/') square -= 16;
    else if (isdigit(letter)) square += letter - '0';
    else {
      int side = islower(letter) != 0;
      Piece piece = board.at[square] = Piece(std::string(" pnbrqk").find(tolower(letter)));
      board.toggle(side, piece, square++);
      board.lead += side == board.turn ? WORTH[piece] : -WORTH[piece];
    }
  }
  return board;
}

// The lead of the side to move, once the captures are over.
int settled_lead(const Board &board, int at_least = -ONLY_MATE, int at_most = ONLY_MATE) {
  int best = std::max(board.lead, at_least);
  if (best >= at_most) return best;
  Moves moves;
  board.find_moves(moves, best - board.lead + 1);
  for (Move move : moves) {
    Board next = board.after(move);
    if (next.is_legal()) best = std::max(best, -settled_lead(next, -at_most, -best));
    if (best >= at_most) break;
  }
  return best;
}

// Whether the solver can force a mate, or a lead of `goal`. `depth` counts the solver's further
// checks and captures, after which only captures that reach the goal are tried.
struct Search {
  int goal, nodes = 0;

  bool wins(const Board &board, bool in_check, int depth, int ply) {
    if (!in_check && board.lead >= goal) return true;
    if (++nodes > MOST_NODES || ply > MOST_PLIES) return false;
    Moves moves;
    Squares checks[7];
    if (depth > 0) board.find_checks(checks);
    int least_gain = in_check ? 0 : depth > 1 ? 1 : goal - board.lead;
    board.find_moves(moves, least_gain, depth > 0 ? checks : nullptr);
    for (Move move : moves) {
      Board next = board.after(move);
      // One check by the defender must not push the loss out of sight.
      int left = in_check && ply < 4 ? depth : depth - 1;
      if (next.is_legal() && loses(next, next.in_check(next.turn), left, ply + 1)) return true;
    }
    return false;
  }

  bool loses(const Board &board, bool in_check, int depth, int ply) {
    bool is_safe_so_far = !in_check && -board.lead < goal;
    if (is_safe_so_far && (depth <= 0 || !wins(board.after_passing(), false, 1, ply + 1)))
      return false;
    bool only_captures = depth <= 0 && !in_check, can_move = false;
    Moves moves;
    board.find_moves(moves, only_captures ? -board.lead - goal + 1 : 0);
    for (Move move : moves) {
      Board next = board.after(move);
      if (!next.is_legal()) continue;
      if (!wins(next, next.in_check(next.turn), depth, ply + 1)) return false;
      can_move = true;
    }
    return can_move || in_check || only_captures;
  }
};

// A quick first look, which gives quiet moves less depth. People overlook those, and retreats.
bool has_combination(const Board &board, int goal, bool only_hard) {
  Moves moves;
  Search search{goal};
  board.find_moves(moves, 0);
  for (Move move : moves) {
    Board next = board.after(move);
    bool checks = next.in_check(next.turn), is_forcing = checks || move.gain;
    bool is_backward = (move.to / 8 - move.from / 8) * (board.turn ? -1 : 1) < 0;
    if ((only_hard && is_forcing && !is_backward) || !next.is_legal()) continue;
    if (search.loses(next, checks, is_forcing ? DEEPEST : 1, 1)) return true;
  }
  return false;
}

// The moves that win within `depth`, though it stops at the second.
Moves winning_moves(const Board &board, int goal, int depth) {
  Moves moves, found;
  Search search{goal};
  board.find_moves(moves, 0);
  for (Move move : moves) {
    Board next = board.after(move);
    if (next.is_legal() && search.loses(next, next.in_check(next.turn), depth, 1))
      found.list[found.count++] = move;
    if (found.count > 1) break;
  }
  return found;
}

// It takes what is free and seldom hangs a piece, but sees no further. It likes to attack, and it keeps
// its king at home while there are queens. False if it has no such move.
bool beginners_move(const Board &board, int lead, std::mt19937 &random, Move &chosen) {
  Moves moves;
  Squares checks[7];
  board.find_checks(checks);
  board.find_moves(moves, 0);
  int king = lowest(board.pieces[KING] & board.sides[!board.turn]);
  auto distance = [king](int square) {
    return std::max(abs(square % 8 - king % 8), abs(square / 8 - king / 8));
  };
  for (Move &move : moves) {
    Piece piece = board.at[move.from];
    move.promise = random() % 100 + 12 * (distance(move.from) - distance(move.to));
    move.promise += 10 * bool(checks[piece] & bit(move.to));
    move.promise -= 60 * (piece == KING && board.pieces[QUEEN]) + 15 * (piece == PAWN);
  }
  bool is_careless = random() % CARELESS_ONE_IN == 0;
  std::sort(moves.begin(), moves.end(), [](Move a, Move b) { return a.promise > b.promise; });
  for (Move move : moves) {
    Board next = board.after(move);
    if (!next.is_legal()) continue;
    chosen = move;
    if (is_careless || -settled_lead(next, -lead, 1 - lead) >= lead) return true;
  }
  return false;
}

void play_on(Board board, bool only_hard, std::mt19937 &random) {
  std::string played;
  for (int ply = 0; ply < PLIES_A_TRY; ply++) {
    Move move;
    int lead = settled_lead(board);
    if (abs(lead) > 5 || !beginners_move(board, lead, random, move)) return;
    played += board.uci(move) + ' ';
    board = board.after(move);
    // A solver who is ahead already can only be asked for a mate, and mates are plentiful.
    int goal = lead < 0 ? ONLY_MATE : 2;
    if (goal == ONLY_MATE && (only_hard || random() % 4)) continue;
    if (!has_combination(board, goal, only_hard)) continue;
    for (int depth = 0; depth <= DEEPEST; depth++) {
      Moves found = winning_moves(board, goal, depth);
      if (!found.count) continue;
      // No other move may win even a pawn less.
      if (found.count == 1 && winning_moves(board, goal - 1, DEEPEST).count == 1)
        std::cout << played << board.uci(found.list[0]) << ',';
      break;
    }
    return;
  }
}

int main(int, char **arguments) {
  fill_tables();
  for (std::string fen; std::getline(std::cin, fen); std::cout << '\n') {
    std::seed_seq seed(fen.begin(), fen.end());
    std::mt19937 random(seed);
    for (int tries = std::stoi(arguments[1]); tries--;)
      play_on(read_fen(fen), std::string(arguments[2]) == "hard", random);
  }
}
