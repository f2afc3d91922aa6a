#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cursus/store/transaction.hpp"
#include "cursus/store/usage.hpp"

namespace cursus::store {

struct Letter {
  std::string turn;  ///< its name
  Seat writer;
  std::vector<Seat> readers;
  bool to_all = false;
  Time sent_at;
  std::string text;
};

/// In the turn that is open.
void add_letter(Writer& writer, const Head& head, const Letter& letter);
/// Those that a seat wrote or was sent, newest first. What passed between the coordinator and one faction
/// alone is left out if it was before the seat's present holder.
std::vector<Letter> letters_of(const Reader& reader, const Holder& seat, int skip, int most);
int letters_since(const Reader& reader, const Holder& writer, Time since);
/// Of all that the seat's present holder has written.
Usage letters_kept(const Reader& reader, const Holder& writer);

/// Notes that the seat is being given out anew, before the journal says so.
void note_succession(Writer& writer, const Holder& seat, bool to_the_same_person);

}  // namespace cursus::store
