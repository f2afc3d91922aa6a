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
  std::int64_t number = 0;  ///< never shown
  bool unread = false;      ///< by the person whose letters were asked for
};

/// In the turn that is open. It is unread for all who hold its parties' seats, but for the partner who wrote
/// it, who is taken to have read what its readers had written.
void add_letter(Writer& writer, const Head& head, const Letter& letter, int partner);
/// Those that a seat wrote or was sent, newest first. What passed between the coordinator and one faction
/// alone is left out if it was before the seat's present holder.
std::vector<Letter> letters_of(const Reader& reader, const Holder& seat, int skip, int most);
int unread_letters(const Reader& reader, const Holder& person);
/// Those with the numbers from `first` to `last`.
void mark_read(Writer& writer, const Holder& person, std::int64_t first, std::int64_t last);
void mark_all_read(Writer& writer, const Holder& person);
int letters_since(const Reader& reader, const Holder& writer, Time since);
/// Of all that the seat's present holder has written.
Usage letters_kept(const Reader& reader, const Holder& writer);

/// Notes that the seat is being given out anew, before the journal says so.
void note_succession(Writer& writer, const Holder& seat, bool to_the_same_person);

}  // namespace cursus::store
