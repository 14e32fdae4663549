import * as v from 'valibot'

/** The body of every reply with a status of 400 or more, except health's 503. */
export const ErrorReplySchema = v.object({ error: v.string() })
/** Why a request was refused or failed, and what to do about it. */
export type ErrorReply = v.InferOutput<typeof ErrorReplySchema>
