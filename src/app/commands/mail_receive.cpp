#include <array>
#include <cstdio>
#include <iostream>

#include "app/commands.hpp"
#include "app/database.hpp"
#include "app/flags.hpp"
#include "cursus/mail/inbox.hpp"

namespace cursus::app {
namespace {

/// EX_TEMPFAIL. After any other failure a mail server would bounce the message, and the orders would be lost.
constexpr int deliver_again = 75;

struct ReceiveFlags {
  std::string database = "cursus.db";
  std::string recipient;
};

/// Reads to the end, so that the mail server sees no broken pipe, but keeps no more than can be taken.
std::string read_message(std::size_t& size) {
  std::string message;
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stdin)) {
    size += count;
    if (message.size() <= mail::max_message_bytes) message.append(block.data(), count);
  }
  if (std::ferror(stdin) != 0) throw std::runtime_error("The message could not be read from standard input.");
  return message;
}

void receive_mail(const ReceiveFlags& flags) {
  try {
    mail::Delivery delivery{.recipient = flags.recipient};
    std::string message = read_message(delivery.size);
    Database database(flags.database);
    host::Host& host = database.host;
    const mail::Outcome outcome = mail::receive(host, std::move(message), delivery);
    std::cout << outcome.fate << ": " << outcome.why << std::endl;
  } catch (const std::exception& error) {
    std::cerr << "cursus: " << error.what() << '\n';
    throw CLI::RuntimeError(deliver_again);
  }
}

}  // namespace

void add_mail_receive(CLI::App& mail) {
  const auto flags = std::make_shared<ReceiveFlags>();
  CLI::App& command =
      *mail.add_subcommand("receive", "Deal with one message from standard input, as a mail server's pipe");
  add_database(command, flags->database);
  command.add_option("--recipient", flags->recipient, "The address on its envelope")->type_name("ADDRESS");
  command.callback([flags] { receive_mail(*flags); });
}

}  // namespace cursus::app
