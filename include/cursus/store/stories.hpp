#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cursus/store/transaction.hpp"

namespace cursus::store {

struct Photograph {
  std::string name;
  int width = 0;
  int height = 0;
  bool is_png = false;
};

/// What one seat has told of one battle.
struct Story {
  std::string battle;
  Seat seat;
  int revision = 0;  ///< of its text; 0 if it has never had one
  bool taken_down = false;
  std::string text;
  std::vector<Photograph> photographs;  ///< in the order sent
};

/// In the order first written, and then those that are only photographs.
std::vector<Story> stories_of(const Reader& reader, std::string_view campaign);
/// Its photographs are left as they are.
void put_story(Writer& writer, std::string_view campaign, const Story& story);

void add_photograph(Writer& writer, const Holder& author, std::string_view battle,
                    const Photograph& photograph, const std::string& bytes);
void remove_photograph(Writer& writer, std::string_view campaign, std::string_view name);
std::optional<std::string> photograph_bytes(const Reader& reader, std::string_view campaign,
                                            std::string_view name);
std::size_t bytes_of_photographs(const Reader& reader, std::string_view campaign);

/// For a seat that is about to be reissued to the same person, whose stories stay theirs.
void keep_authorship(Writer& writer, const Holder& seat);
/// Deletes the photographs that a person sent, and the record of which sentences are theirs.
void forget_stories_of(Writer& writer, std::string_view campaign, const Player& person);

/// Nothing unless the chronicle is published.
std::optional<std::string> chronicle_link(const Reader& reader, std::string_view campaign);
void set_chronicle_link(Writer& writer, std::string_view campaign, const std::optional<std::string>& link);

}  // namespace cursus::store
