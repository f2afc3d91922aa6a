#pragma once

#include <cstddef>

#include "cursus/store/transaction.hpp"

// How much one seat has stored, for the limits on that.
namespace cursus::store {

struct Usage {
  int count = 0;
  std::size_t bytes = 0;
};

/// A seat's entries in a turn for orders that act at once, undone ones too. The bytes leave out the sealed
/// sheets that each entry repeats.
Usage acts_stored(const Reader& reader, TurnId turn, std::string_view seat);
/// The entries of the public log after that time.
int deeds_since(const Reader& reader, std::string_view campaign, Time since);
/// A seat's tokens that did not go by mail.
int links_handed_out(const Reader& reader, const Holder& seat);

}  // namespace cursus::store
