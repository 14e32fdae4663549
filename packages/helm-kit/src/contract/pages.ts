import * as v from 'valibot'

/** `GET /diag/pages`, on a server that pages can join. The header `diag-page` chooses among them. */
export const PagesReplySchema = v.object({
  pages: v.array(v.object({ id: v.string(), url: v.string(), title: v.string(), visible: v.boolean() })),
})
/** The pages that are open. */
export type PagesReply = v.InferOutput<typeof PagesReplySchema>
