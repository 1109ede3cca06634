#include "hangman/cli/dispatcher.hpp"

#include "hangman/cli/parser.hpp"
#include "hangman/log/log.hpp"
#include "hangman/os/keyboard.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/encoding.hpp"

#include <fmt/format.h>

namespace hangman::cli {
namespace {

Exit dispatch(std::span<const std::string> words) {
    const auto parsed = parse(words);
    if (const auto* answer = std::get_if<Answer>(&parsed)) {
        os::print(answer->text);
        return Exit::done;
    }
    const auto& [command, arguments] = std::get<Invocation>(parsed);
    if (arguments.has("--verbose") || arguments.has("--quiet")) {
        log::set_level(arguments.has("--verbose") ? log::Level::verbose : log::Level::quiet);
    }
    if (const auto encoding = arguments.text("--encoding")) {
        text::require_encoding(*encoding);
    }
    log::debug("running " + command.name);
    return command.run(arguments);
}

Exit fail(Exit code, std::string_view message) {
    try {
        os::flush_output();
    } catch (const os::OutputError& lost) {
        log::debug(lost.what());
    }
    log::error(message);
    return code;
}

Exit dispatch_and_report(std::span<const std::string> words) {
    Exit code = Exit::done;
    try {
        code = dispatch(words);
        os::flush_output();
        return code;
    } catch (const UsageError& error) {
        return fail(Exit::usage, fmt::format("{}\nSee `hangman --help`.", error.what()));
    } catch (const text::UnknownEncoding& error) {
        return fail(Exit::usage, error.what());
    } catch (const os::OutputError& error) {
        const bool reader_left = error.code() == std::errc::broken_pipe || os::is_stopping();
        return reader_left ? code : fail(Exit::failed, error.what());
    } catch (const std::bad_alloc&) {
        return fail(Exit::failed, "out of memory: the list is too large for what is free");
    } catch (const std::exception& error) {
        return fail(Exit::failed, error.what());
    }
}

} // namespace

Exit run(std::span<const std::string> words) {
    os::prepare_streams();
    const Exit code = dispatch_and_report(words);
    os::pass_on_stop_signal();
    return code;
}

} // namespace hangman::cli
